use std::fs::{self, File};

use cardhall_files::{Care, GrowingFile, draft, replace};

#[test]
fn a_write_removes_abandoned_drafts_but_not_one_in_use() {
    let folder = tempfile::tempdir().unwrap();
    let [abandoned, in_use, foreign] = [".cardhall-draft-a", ".cardhall-draft-b", ".tmpAbCdEf"]
        .map(|name| folder.path().join(name));
    let files = [&abandoned, &in_use, &foreign].map(|path| File::create(path).unwrap());
    files[1].lock().unwrap();
    let own = draft(&folder.path().join("result"), "new", Care::Plain).unwrap();
    assert_eq!([abandoned, in_use, foreign].map(|path| path.exists()), [false, true, true]);
    assert!(File::open(own.path()).unwrap().try_lock().is_err());
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, file] = ["link", "file"].map(|name| folder.path().join(name));
    symlink("file", &link).unwrap();
    replace(&link, "old", Care::Plain).unwrap();
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    replace(&link, "new", Care::Plain).unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_growing_file_is_always_whole_and_seldom_rewritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list");
    let mut file = GrowingFile::hold(&path, File::create(&path).unwrap()).unwrap();
    let (mut body, mut before, mut rewrites) = (String::from("["), String::new(), 0);
    for number in 0..600 {
        let item = format!("{number:0>100},");
        body += &item;
        file.grow(&body, "]").unwrap();
        let now = fs::read_to_string(&path).unwrap();
        assert_eq!(now.replace(' ', ""), format!("{body}]"));
        if now.len() == before.len() {
            let start = now.find(&item).unwrap();
            assert_eq!(start / 512, (start + item.len() - 1) / 512, "{number} spans two sectors");
        } else {
            rewrites += 1;
        }
        before = now;
    }
    assert!(rewrites < 20, "{rewrites}");
}

#[cfg(unix)]
#[test]
fn a_growing_file_that_is_deleted_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list");
    let mut file = GrowingFile::hold(&path, File::create(&path).unwrap()).unwrap();
    file.grow("[1", "]").unwrap();
    fs::remove_file(&path).unwrap();
    file.grow("[1,2", "]").unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap().replace(' ', ""), "[1,2]");
}
