//! The `nimbot` binary.

/// serenity allocates hundreds of times for each event that it parses.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    nimbot::main()
}
