use std::process::ExitCode;

// A run makes several small allocations for each of its rows, on several threads.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    match urlconform::system::confinement::act_if_asked() {
        None => urlconform::cli::main(),
        Some(Ok(())) => ExitCode::SUCCESS,
        Some(Err(error)) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
