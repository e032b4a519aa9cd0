//! Stored records: who may read them, their reviews, and uploads.

use std::any::Any;
use std::sync::Arc;

use crate::fault::Fault;
use crate::games::{self, Hosted};
use crate::hall::Hall;
use crate::store::{Change, Stored};
use crate::token::RoomId;
use crate::visitor::Visitor;
use crate::workers::Workers;

/// A review of whichever game.
pub type AnyReview = Arc<dyn Any + Send + Sync>;

/// What a form adds to the size of its file.
const FORM_OVERHEAD: usize = 1024;

impl Hall {
    /// Runs a job on a record, in the queue of analyses.
    pub async fn with_record<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        id: RoomId,
        job: impl FnOnce(&dyn Hosted, &Stored) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        self.run_on_record(&self.analyses, visitor, id, job).await
    }

    /// A record's review. It is computed once, for all who ask.
    pub async fn review_of(
        self: &Arc<Self>,
        visitor: &Visitor,
        id: RoomId,
        review: impl FnOnce(&dyn Hosted, &Stored) -> Result<AnyReview, Fault> + Send + 'static,
    ) -> Result<AnyReview, Fault> {
        let (hall, visitor) = (self.clone(), visitor.clone());
        let compute =
            async move { hall.run_on_record(&hall.reviewers, &visitor, id, review).await };
        self.reviews.get_or_compute(id, compute).await
    }

    /// Stores the record that `check` accepts. Only a new one counts towards the visitor's quota.
    pub async fn keep_upload(
        &self,
        visitor: &Visitor,
        check: impl FnOnce() -> Result<Change, Fault> + Send + 'static,
    ) -> Result<RoomId, Fault> {
        let identify = || check().map(|change| (change.content_id(), change));
        let (id, change) = self.analyses.run_for(visitor, identify).await??;
        // Written our way a record may have grown, and its download must open again.
        if change.record_bytes() + FORM_OVERHEAD > self.limits.upload_bytes {
            return Err(Fault::TooLarge { bytes: self.limits.upload_bytes });
        }
        if !self.uploads.has(id).await? {
            let kilobytes = change.record_bytes().div_ceil(1024).try_into().unwrap_or(u32::MAX);
            self.uploaded_kilobytes.charge(visitor.address, kilobytes)?;
        }
        self.uploads.add_evicting(id, change, self.limits.upload_store_bytes).await.map(|()| id)
    }

    /// The only way to a stored record, whose seed is every hidden card: its game must be over,
    /// or somebody must have brought the whole of it.
    async fn run_on_record<T: Send + 'static>(
        &self,
        workers: &Workers,
        visitor: &Visitor,
        id: RoomId,
        job: impl FnOnce(&dyn Hosted, &Stored) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        // Reading waits its turn too, or a flood of long records would hold up the store.
        let slot = workers.slot(visitor.id, visitor.address).await?;
        let stored = match self.store.load(id).await {
            Err(Fault::NotFound) => self.uploads.load(id).await,
            found => found,
        }?;
        if stored.summary.ended.is_none() && !stored.summary.plan.is_upload() {
            return Err(Fault::NotOver);
        }
        slot.run(move || job(games::named(&stored.summary.game)?, &stored)).await?
    }
}
