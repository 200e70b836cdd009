//! The completion scripts and the man page.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;
use super::examples::OVERVIEW;

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// One page for all commands, so that there is one file to install.
pub fn page() -> io::Result<String> {
    type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;
    let render = |man: &Man, section: Section| {
        let mut roff = Vec::new();
        section(man, &mut roff).map(|()| String::from_utf8_lossy(&roff).into_owned())
    };
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let whole = Man::new(cli.clone());
    let mut page = String::new();
    for section in [Man::render_title, Man::render_name_section, Man::render_synopsis_section] {
        page += &render(&whole, section)?;
    }
    page += &verbatim(OVERVIEW);
    for command in cli.get_subcommands() {
        page += &format!(".SH \"STACKSHIFT {}\"\n", command.get_name().to_uppercase());
        let part = Man::new(command.clone());
        for section in
            [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section]
        {
            let roff = render(&part, section)?;
            page.extend(
                roff.lines().flat_map(|line| [if line.starts_with(".SH") { ".PP" } else { line }, "\n"]),
            );
        }
        page.extend(command.get_after_help().map(|examples| verbatim(&examples.to_string())));
    }
    Ok(page)
}

fn verbatim(text: &str) -> String {
    format!(".PP\n.nf\n{}\n.fi\n", text.replace('-', "\\-"))
}
