//! The `nimbot` binary.

fn main() -> std::process::ExitCode {
    nimbot::main()
}
