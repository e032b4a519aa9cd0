//! The lobby, with a visitor's own tables.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, State};

use super::Page;
use super::tables::Pairs;
use crate::fault::Fault;
use crate::form::Fields;
use crate::hall::Hall;
use crate::pages::lobby::{LISTED, Tables};
use crate::store::Summary;
use crate::visitor::Visitor;
use crate::{games, pages};

pub async fn page(
    State(hall): State<Arc<Hall>>,
    Extension(visitor): Extension<Visitor>,
    Query(query): Pairs,
) -> Result<Page, Fault> {
    let skip = Fields::from(query).get("skip").and_then(|skip| skip.parse().ok()).unwrap_or(0);
    let listed = hall.store.tables_of(visitor.id, skip, LISTED + 1).await?;
    let next = (listed.len() > LISTED as usize).then(|| skip.saturating_add(LISTED));
    let mut tables = Tables { open: Vec::new(), finished: Vec::new(), next };
    for table in listed.into_iter().take(LISTED as usize) {
        if table.ended.is_some() {
            tables.finished.push(table);
        } else {
            let progress = progress(&hall, &visitor, &table).await.ok();
            tables.open.push((table, progress));
        }
    }
    Ok(Page(pages::lobby::page(&visitor, &tables)))
}

/// It takes a replay of the game, so it is kept until the next step.
async fn progress(hall: &Arc<Hall>, visitor: &Visitor, table: &Summary) -> Result<String, Fault> {
    let &Visitor { id: asker, address, language, .. } = visitor;
    let (id, game) = (table.id, games::named(&table.game)?);
    let seat = table.plan.seat_of(asker).ok_or(Fault::NotSeated)?;
    if table.step_count == 0 {
        // There is nothing to replay, and seats and decks may still change.
        return game.progress(&hall.store.load(id).await?, seat, language);
    }
    let shared = hall.clone();
    let replay = async move {
        let slot = shared.analyses.slot(asker, address).await?;
        let stored = shared.store.load(id).await?;
        slot.run(move || game.progress(&stored, seat, language)).await?
    };
    hall.progress.get_or_compute((id, table.step_count, seat, language), replay).await
}
