//! Plural rules for whole numbers, in the syntax of Unicode's CLDR.

/// The index of the plural form for `count`. `rule` has a condition for each form but the last:
///
/// ```text
/// n % 10 = 1 and n % 100 != 11; n % 10 = 2..4 and n % 100 != 12..14
/// ```
pub fn form(rule: &str, count: u64) -> usize {
    // The first condition that holds picks the form. If none does, the last form is used.
    rule.split_terminator(';').take_while(|condition| !holds(condition, count)).count()
}

/// Evaluates tests joined by `and` and `or`, of which `and` binds more tightly.
fn holds(condition: &str, count: u64) -> bool {
    let all_pass = |tests: &str| tests.split(" and ").all(|test| passes(test, count) == Some(true));
    condition.split(" or ").any(all_pass)
}

/// Evaluates one test, such as `n % 100 != 12..14`. Returns `None` if the test is malformed.
fn passes(test: &str, count: u64) -> Option<bool> {
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let (subject, ranges) = test.split_once('=')?;
    let is_negated = subject.ends_with('!');
    let value = match subject.trim_end_matches('!').split_once('%') {
        Some((_, divisor)) => count.checked_rem(number(divisor)?)?,
        None => count,
    };
    let mut is_listed = false;
    for range in ranges.split(',') {
        let (low, high) = range.split_once("..").unwrap_or((range, range));
        is_listed |= (number(low)?..=number(high)?).contains(&value);
    }
    Some(is_listed != is_negated)
}
