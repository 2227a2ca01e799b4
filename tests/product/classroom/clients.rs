//! Clients of other kinds than the usual one.

use super::Class;

#[test]
fn common_ciphers_key_exchanges_and_macs_get_in() {
    let class = Class::open(&["bfs", "--headless"]);
    for option in [
        "Ciphers=aes128-ctr",
        "Ciphers=aes192-ctr",
        "Ciphers=aes256-ctr",
        "Ciphers=aes128-gcm@openssh.com",
        "Ciphers=aes256-gcm@openssh.com",
        "Ciphers=chacha20-poly1305@openssh.com",
        "KexAlgorithms=curve25519-sha256@libssh.org",
        "KexAlgorithms=ecdh-sha2-nistp256",
        "KexAlgorithms=ecdh-sha2-nistp384",
        "KexAlgorithms=ecdh-sha2-nistp521",
        "KexAlgorithms=diffie-hellman-group14-sha256",
        "MACs=hmac-sha2-256",
        "MACs=hmac-sha2-512",
        "MACs=hmac-sha2-256-etm@openssh.com",
    ] {
        // The first value of an option counts. Only a cipher such as this one uses a MAC.
        let output = class.request(&["-T", "-o", option, "-o", "Ciphers=aes128-ctr"], &[]);
        let [said, complaint] =
            [&output.stdout, &output.stderr].map(|b| String::from_utf8_lossy(b));
        assert!(said.contains("needs a terminal"), "{option}: {complaint}");
    }
}

#[test]
fn an_answer_pasted_without_brackets_is_marked_whole() {
    let class = Class::open(&["dfs", "cities", "--headless"]);
    let mut student = class.student();
    student.press("\rcheck my\r").wait_for("Check my answer · step");
    student.press("Santa Cruz\r\nNatal\r\nCaicó\r\nPau dos Ferros\r\n").wait_for("Right");
}
