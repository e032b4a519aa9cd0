//! Runs a command while seccomp's one listener is taken, as it is under WSL2.

use std::ffi::c_long;

unsafe extern "C" {
    fn syscall(number: c_long, ...) -> c_long;
    fn prctl(option: i32, ...) -> i32;
}

fn main() {
    const SECCOMP: c_long = if cfg!(target_arch = "x86_64") { 317 } else { 277 };
    let (no_new_privileges, set_filter, with_listener) = (38, 1_usize, 8_usize);
    let allow_everything: u64 = 0x7fff_0000_0000_0006;
    let filter = [1, &raw const allow_everything as usize];
    // SAFETY: `filter` has the layout of a `sock_fprog` with one instruction.
    unsafe {
        assert_eq!(prctl(no_new_privileges, 1_usize, 0_usize, 0_usize, 0_usize), 0);
        // It may really be taken already.
        syscall(SECCOMP, set_filter, with_listener, filter.as_ptr());
    }
    let words: Vec<_> = std::env::args().collect();
    let status = std::process::Command::new(&words[1]).args(&words[2..]).status().unwrap();
    std::process::exit(status.code().unwrap());
}
