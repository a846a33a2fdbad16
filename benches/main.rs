//! The benchmarks. `cargo bench` runs them all, and `cargo bench -- NAME...` runs the named ones.
//! The figures are in docs/performance.md.
#![expect(clippy::disallowed_methods, reason = "the benchmarks are not part of the web build")]

mod browser_scenes;
mod five;
mod forge;
mod frames;
mod memory;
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
    ("lower", five::measures::lower_against_released),
    ("ladder", five::measures::ladder),
    ("review", five::measures::review),
    ("forge", forge::a_year),
    ("frames", frames::frames),
    ("saving", frames::saving),
    ("memory", memory::hours_of_play),
    ("scenes", browser_scenes::write_all),
];

/// These jobs make the files in assets/five, so they run only when they are named.
const GENERATORS: [(&str, fn()); 4] = [
    ("self-play", five::self_play::self_play),
    ("train", five::train::train),
    ("openings", five::problems::openings),
    ("problems", five::problems::problems),
];

/// Runs `work`, and returns the time that it took in milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = platform::seconds();
    std::hint::black_box(work());
    1000.0 * (platform::seconds() - start)
}

/// Prints the median, the 99th percentile and the longest of `times`, which are in milliseconds.
fn report(name: &str, mut times: Vec<f64>) {
    times.order_by(f64::total_cmp);
    let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let (median, p99, longest) = (percentile(50), percentile(99), percentile(100));
    println!("{name}: median {median:.2} ms, 99% {p99:.2} ms, longest {longest:.2} ms, of {}", times.len());
}

fn main() {
    // Cargo passes flags of its own, such as `--bench`.
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let is_named = |name: &str| wanted.iter().any(|wanted| wanted == name);
    for (name, run) in GENERATORS {
        if is_named(name) {
            run();
        }
    }
    for (name, run) in BENCHMARKS {
        if wanted.is_empty() || is_named(name) {
            run();
        }
    }
}
