//! The command line: the only code that touches files and the terminal.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
