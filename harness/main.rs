use std::process::ExitCode;

// A run makes several small allocations for each of its rows, on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    if let Err(error) = urlconform::system::isolation::wrap_if_asked() {
        eprintln!("cannot start a process in a private network: {error}");
        return ExitCode::FAILURE;
    }
    urlconform::cli::main()
}
