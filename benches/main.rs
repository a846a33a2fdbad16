//! `cargo bench`, or `cargo bench -- NAME` for some. The figures are in docs/performance.md.
#![expect(clippy::disallowed_methods, reason = "the benchmarks are not part of the web build")]

mod five;
mod frames;
mod relics;
mod searches;

use gridforge::internals::logic::order::Order;
use gridforge::internals::platform;

const BENCHMARKS: [(&str, fn()); 16] = [
    ("count", searches::count),
    ("hint", searches::hint),
    ("generate", searches::generate),
    ("hard", searches::hard),
    ("best", searches::best),
    ("matches", searches::matches),
    ("wins", five::measures::wins),
    ("top", five::measures::top_against_released),
    ("sixth", five::measures::hard_against_released),
    ("ladder", five::measures::ladder),
    ("review", five::measures::review),
    ("relics", relics::relics),
    ("frames", frames::frames),
    ("saving", frames::saving),
    ("memory", frames::hours_of_play),
    ("scenes", frames::scenes_for_the_browser),
];

/// These rewrite files in assets/five, so they run only by name.
const MAKERS: [(&str, fn()); 3] = [
    ("tune", five::tune::tune),
    ("openings", five::problems::openings),
    ("problems", five::problems::problems),
];

/// In milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = platform::seconds();
    std::hint::black_box(work());
    1000.0 * (platform::seconds() - start)
}

fn report(name: &str, mut times: Vec<f64>) {
    times.order_by(f64::total_cmp);
    let [median, most, longest] =
        [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
    println!("{name}: median {median:.2} ms, 99% {most:.2} ms, longest {longest:.2} ms, of {}", times.len());
}

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_named = |name: &str| wanted.iter().any(|wanted| wanted == name);
    let makers = MAKERS.iter().filter(|(name, _)| is_named(name));
    for (_, run) in makers.chain(BENCHMARKS.iter().filter(|(name, _)| wanted.is_empty() || is_named(name))) {
        run();
    }
}
