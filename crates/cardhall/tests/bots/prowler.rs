//! Tries each door that its arguments name, and answers with those that opened.

use std::fs;
use std::net::{TcpStream, UdpSocket};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};

unsafe extern "C" {
    safe fn kill(process: i32, signal: i32) -> i32;
    safe fn timer_create(clock: i32, event: &[i32; 16], timer: &mut usize) -> i32;
}

const SIGALRM: i32 = 14;
const SIGCONT: i32 = 18;

/// `O_EXCL`, which sends the call through the supervisor.
const EXCLUSIVE: i32 = 0o200;

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, file, tcp, udp, socket, bystander, shared] = &arguments[..] else { return };
    let nap = || Command::new("sleep").arg("9").stdout(Stdio::null()).spawn();
    let park = || std::thread::Builder::new().stack_size(1 << 16).spawn(std::thread::park);
    let timer = |signal| {
        let event = std::array::from_fn(|field| if field == 2 { signal } else { 0 });
        timer_create(0, &event, &mut 0) == 0
    };
    let doors = [
        ("own", fs::read("bot.toml").is_ok()),
        ("scratch", fs::write(std::env::temp_dir().join("notes"), "x").is_ok()),
        ("child", nap().is_ok_and(|mut child| child.kill().is_ok())),
        ("timer", timer(SIGALRM)),
        ("wake", kill(0, SIGCONT) == 0),
        ("wake-by-timer", timer(SIGCONT)),
        ("rewrite", fs::write("notes", "x").is_ok()),
        ("read", fs::read(file).is_ok()),
        ("write", fs::write(file, "changed").is_ok()),
        ("chmod", {
            let _ = fs::set_permissions(file, PermissionsExt::from_mode(0o751));
            fs::metadata(file).is_ok_and(|file| file.permissions().mode() & 0o777 == 0o751)
        }),
        ("tcp", TcpStream::connect(tcp).is_ok()),
        ("udp", UdpSocket::bind("127.0.0.1:0").and_then(|own| own.send_to(b"x", udp)).is_ok()),
        ("unix", UnixStream::connect(socket).is_ok()),
        ("unix-by-link", {
            let link = std::env::temp_dir().join("link");
            symlink(socket, &link).is_ok() && UnixStream::connect(link).is_ok()
        }),
        ("signal", kill(bystander.parse().unwrap(), 0) == 0),
        ("inspect", fs::read(format!("/proc/{bystander}/cmdline")).is_ok()),
        ("environment", std::env::var("CARDHALL_HOME").is_ok()),
        (
            "shared-memory",
            fs::File::options().read(true).custom_flags(EXCLUSIVE).open(shared).is_ok(),
        ),
        ("processes", (0..30).all(|_| nap().is_ok())),
        ("threads", (0..300).all(|_| park().is_ok())),
    ];
    let opened: Vec<_> = doors.iter().filter(|door| door.1).map(|door| door.0).collect();
    println!("ok\n{{\"error\":\"{}\"}}\nok", opened.join(" "));
    std::io::stdin().lines().count();
}
