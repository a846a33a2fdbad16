//! Reads the tab-separated tables under `assets/`.
//!
//! A table has one row to a line. Blank lines, and lines that start with `#`, are not rows.
//! The build script compiles this file too, and refuses a table that has a bad row.

pub fn is_row(line: &str) -> bool {
    !line.is_empty() && !line.starts_with('#')
}

/// The cells of every row that has `N` columns. Other rows are skipped, because a translation that
/// the browser fetches may arrive damaged.
pub fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().filter(|line| is_row(line)).filter_map(cells)
}

/// The cells of the row whose first cell is `id`.
pub fn find<'a, const N: usize>(table: &'a str, id: &str) -> Option<[&'a str; N]> {
    // Only the matching row is split, because some tables are searched in every frame.
    let has_id = |line: &str| line.strip_prefix(id).is_some_and(|rest| rest.starts_with('\t'));
    cells(table.lines().find(|line| is_row(line) && has_id(line))?)
}

fn cells<const N: usize>(row: &str) -> Option<[&str; N]> {
    row.split('\t').collect::<Vec<_>>().try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "# id\tvalue\n\nore\t1\r\ncut short\nor\t\nlong\t2\t3\n";

    #[test]
    fn comments_blank_lines_and_rows_of_another_width_are_skipped() {
        assert_eq!(rows(TABLE).collect::<Vec<_>>(), [["ore", "1"], ["or", ""]]);
    }

    #[test]
    fn a_row_is_found_by_its_whole_id() {
        assert_eq!(find(TABLE, "or"), Some(["or", ""]));
        assert_eq!(find::<2>(TABLE, "o"), None);
        assert_eq!(find::<2>(TABLE, "# id"), None);
    }
}
