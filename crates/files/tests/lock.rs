use std::fs::File;
use std::time::Duration;

use cardhall_files::lock;

#[test]
fn a_lock_is_refused_while_it_is_held_and_awaited_while_it_is_given_up() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let [first, second] = [(); 2].map(|()| File::open(file.path()).unwrap());
    assert!(lock(&first).unwrap());
    assert!(!lock(&second).unwrap());
    std::thread::spawn(move || {
        std::thread::sleep(Duration::from_millis(50));
        drop(first);
    });
    assert!(lock(&second).unwrap());
}
