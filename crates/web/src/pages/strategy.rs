//! Blackjack's house edge and strategy chart, for whatever rules the form holds.

use cardhall_blackjack::analysis::{Chart, UP_CARDS, edge};
use cardhall_blackjack::{Blackjack, Rules};
use cardhall_core::Game;
use cardhall_locale::{Language, analysis, say};
use maud::{Markup, html};

use super::parts::complaint;
use super::setup::form_id;
use super::{house_rules, layout};
use crate::fault::Fault;
use crate::form::Fields;
use crate::visitor::Visitor;

/// The parts that depend on the rules.
const RECOMPUTED: &str = "edge chart house-rules";
const LISTED_EXCEPTIONS: usize = 5;
/// What a casino player means by the rules that an address leaves out.
const DEFAULT_PRESET: &str = "vegas";

/// The rules that an address asks for.
pub fn asked(mut query: Vec<(String, String)>) -> Fields {
    query.push(("preset".into(), DEFAULT_PRESET.into()));
    query.into()
}

pub fn page(visitor: &Visitor, given: &Fields, game: Result<Blackjack, Fault>) -> Markup {
    let (language, title) = (visitor.language, say!(visitor.language, strategy_title));
    let rules = game.as_ref().ok().map(Blackjack::rules);
    let value = rules.and_then(|rules| edge(rules).ok());
    let content = html! {
        .strategy {
            .welcome { h1 { (title) } p { (say!(language, strategy_pitch)) } }
            #edge.edge.blackjack role="status" {
                @if let Some(value) = value {
                    span {
                        @if value > 0.0 {
                            (say!(language, player_edge))
                        } @else { (say!(language, house_edge)) }
                    }
                    " "
                    b { (analysis::percent(language, value.abs(), 3)) } " "
                    small { (say!(language, edge_note)) }
                }
                (complaint(language, game.as_ref().err()))
            }
            // A browser that refilled the form would show other rules than those of the edge.
            form #house-rules.house-rules data-swap=(RECOMPUTED) autocomplete="off" {
                nav.segments aria-label=(say!(language, rules_button)) {
                    @for &name in Blackjack::PRESETS {
                        @let current = Rules::preset(name).as_ref() == rules;
                        a href={ "?preset=" (name) } data-swap=(RECOMPUTED)
                            aria-current=[current.then_some("true")] {
                            (say!(language, preset_name, preset = name))
                        }
                    }
                }
                (house_rules::fields(language, given))
                (form_id())
                button.button.primary formmethod="post" formaction="/new/blackjack"
                    formenctype="multipart/form-data" {
                    (say!(language, play_these_rules))
                }
                button.button formaction="/strategy.svg" { (say!(language, print_chart)) }
            }
            #chart.chart { @if let Ok(game) = &game { (tables(language, &game.chart())) } }
        }
    };
    layout(visitor, &title, content)
}

fn tables(language: Language, chart: &Chart) -> Markup {
    html! {
        @for lines in chart.sections().iter().filter(|lines| !lines.is_empty()) {
            table {
                caption { (analysis::section(language, lines[0].first)) }
                tr {
                    th scope="col" { span.unseen { (say!(language, your_hand)) } }
                    @for up in UP_CARDS { th scope="col" { (analysis::value_mark(up)) } }
                }
                @for line in lines {
                    tr {
                        th scope="row" { (analysis::line_label(line)) }
                        @for code in line.codes {
                            td.(code.first) aria-label=(analysis::code_meaning(language, code)) {
                                (code)
                            }
                        }
                    }
                }
            }
        }
        .key {
            p.aside { (say!(language, chart_columns)) }
            ul.codes {
                @for code in chart.legend() {
                    li { b.(code.first) { (code) } " " (analysis::code_meaning(language, code)) }
                }
            }
            .aside {
                p { (analysis::exceptions_heading(language, chart, LISTED_EXCEPTIONS)) }
                ul {
                    @for exception in chart.exceptions().iter().take(LISTED_EXCEPTIONS) {
                        li { (analysis::exception(language, exception)) }
                    }
                }
            }
        }
    }
}
