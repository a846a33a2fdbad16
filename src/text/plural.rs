//! Plural rules for whole numbers, in CLDR's syntax.

/// Which form goes with `count`. `rule` has a condition for each form but the last:
///
/// ```text
/// n % 10 = 1 and n % 100 != 11; n % 10 = 2..4 and n % 100 != 12..14
/// ```
pub fn form(rule: &str, count: u64) -> usize {
    let holds = |condition: &str| {
        condition.split(" or ").any(|all| all.split(" and ").all(|test| passes(test, count) == Some(true)))
    };
    rule.split_terminator(';').take_while(|condition| !holds(condition)).count()
}

/// A test such as `n % 100 != 12..14`. `None` if it is not one.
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
