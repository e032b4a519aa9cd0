//! Blackjack's house edge and strategy chart, for whatever rules the form holds.

use cardhall_blackjack::analysis::{Chart, UP_CARDS, edge};
use cardhall_blackjack::{Blackjack, Doubling, Hole, Rules, Soft17, Surrender};
use cardhall_core::Game;
use cardhall_locale::{Language, analysis, say};
use maud::{Markup, html};
use strum::VariantNames;

use super::layout;
use super::parts::{complaint, options};
use crate::fault::Fault;
use crate::form::Fields;
use crate::games::preset;
use crate::visitor::Visitor;

/// The parts that depend on the rules.
const RECOMPUTED: &str = "edge chart house-rules";
const LISTED_EXCEPTIONS: usize = 5;

pub fn page(visitor: &Visitor, given: &Fields, game: Result<Blackjack, Fault>) -> Markup {
    let (language, title) = (visitor.language, say!(visitor.language, strategy_title));
    let rules = game.as_ref().map_or_else(|_| Rules::sevens(), |game| game.rules().clone());
    let value = game.as_ref().ok().and_then(|game| edge(game.rules()).ok());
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
            form #house-rules.house-rules data-swap=(RECOMPUTED) {
                nav.segments aria-label=(say!(language, rules_button)) {
                    @for &name in Blackjack::PRESETS {
                        @let current = Rules::preset(name).as_ref() == Some(&rules);
                        a href={ "?preset=" (name) } data-swap=(RECOMPUTED)
                            aria-current=[current.then_some("true")] {
                            (say!(language, preset_name, preset = name))
                        }
                    }
                }
                input type="hidden" name="preset" value=(preset::<Blackjack>(given));
                .pair { (fields(language, &rules)) }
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

fn fields(language: Language, rules: &Rules) -> Markup {
    const YES_NO: &[&str] = &["true", "false"];
    let pays = rules.blackjack_pays.map_or("none".into(), |payout| payout.to_string());
    let fields: [(&str, &[&str], String); 11] = [
        (
            "decks",
            &["1", "2", "4", "6", "8"],
            rules.shoe.decks().map(|decks| decks.to_string()).unwrap_or_default(),
        ),
        ("blackjack-pays", &["2:1", "3:2", "6:5", "1:1", "none"], pays),
        ("soft17", Soft17::VARIANTS, rules.soft17.to_string()),
        ("hole", Hole::VARIANTS, rules.hole.to_string()),
        ("double", Doubling::VARIANTS, rules.double.to_string()),
        ("das", YES_NO, rules.das.to_string()),
        ("max-hands", &["1", "2", "3", "4"], rules.max_hands.to_string()),
        ("surrender", Surrender::VARIANTS, rules.surrender.to_string()),
        ("resplit-aces", YES_NO, rules.resplit_aces.to_string()),
        ("hit-split-aces", YES_NO, rules.hit_split_aces.to_string()),
        ("triple-seven", YES_NO, rules.triple_seven.to_string()),
    ];
    html! {
        @for (rule, usual, now) in &fields {
            // An address may ask for a value that the list lacks.
            @let values = usual.iter().copied().chain((!usual.contains(&now.as_str())).then_some(now.as_str()));
            @let words = |value: &str| say!(language, rule_choice, choice = format!("{rule}-{value}"), value);
            label.field {
                span { (say!(language, rule_title, rule = *rule)) }
                select name=(rule) {
                    (options(values.map(|value| (value, words(value))), Some(now)))
                }
            }
        }
    }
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
