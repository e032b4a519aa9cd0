pub(super) fn html(_: &super::Results) -> String {
    String::new()
}
