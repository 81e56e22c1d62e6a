/// A value of `--format`. Each command offers some of these.
enum OutputFormat: String {
    case text, json, svg, png
    /// Text with colours, as escape sequences.
    case ansi
    /// Annotations for GitHub Actions.
    case github
    /// A comment for a pull request.
    case markdown
}
