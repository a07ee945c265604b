//! Tuned numbers as text. The first line names the columns, and each other line has a feature's name and then its
//! weight in each column. Lines that begin with `#` are comments.

/// The weights by column, and then by feature.
pub(crate) fn read<const FEATURES: usize, const COLUMNS: usize>(text: &str) -> [[i32; FEATURES]; COLUMNS] {
    let mut columns = [[0; FEATURES]; COLUMNS];
    let rows = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    for (feature, row) in rows.enumerate() {
        for (column, weight) in row.split_ascii_whitespace().skip(1).enumerate() {
            columns[column][feature] = weight.parse().expect("a weight is a whole number");
        }
    }
    columns
}

/// The table `text` with other weights, each under the end of its column's name.
pub(crate) fn rewrite<const FEATURES: usize>(text: &str, columns: &[[i32; FEATURES]]) -> String {
    let mut written = String::new();
    let mut lines = text.lines();
    let mut heading = "";
    for line in lines.by_ref() {
        written += &format!("{line}\n");
        if !line.starts_with('#') {
            heading = line;
            break;
        }
    }
    let names: Vec<&str> = heading.split_ascii_whitespace().skip(1).collect();
    for (feature, line) in lines.enumerate() {
        let mut row = line.split(' ').next().unwrap_or_default().to_owned();
        let mut end = heading.find(' ').unwrap_or_default();
        for (name, weights) in names.iter().zip(columns) {
            end += heading[end..].find(name).unwrap_or_default() + name.len();
            let width = end.saturating_sub(row.len() + 1);
            row += &format!(" {:>width$}", weights[feature]);
        }
        written += &format!("{row}\n");
    }
    written
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// Holds a file to the names that the code has, and to the form that the tuners print.
    pub fn check<const FEATURES: usize, const COLUMNS: usize>(
        text: &str,
        features: &[&str],
        columns: &[&str],
    ) {
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        let rows: Vec<Vec<&str>> = lines.map(|line| line.split_whitespace().collect()).collect();
        assert_eq!(rows[0][1..], *columns);
        assert_eq!(rows[1..].iter().map(|row| row[0]).collect::<Vec<_>>(), features);
        assert_eq!(rewrite(text, &read::<FEATURES, COLUMNS>(text)), text);
    }

    #[test]
    fn other_weights_go_under_their_names_even_if_they_are_long() {
        let written =
            rewrite("# Note\nfeature  a  bb\nfirst    1   2\nsecond   3   4\n", &[[-7, 123_456], [80, 9]]);
        assert_eq!(written, "# Note\nfeature  a  bb\nfirst   -7  80\nsecond 123456 9\n");
        assert_eq!(read(&written), [[-7, 123_456], [80, 9]]);
    }
}
