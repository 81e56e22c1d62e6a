extension Int {
    /// Such as `1 view` or `3 views`.
    package func counting(_ singular: String, _ plural: String? = nil) -> String {
        "\(self) \(self == 1 ? singular : plural ?? singular + "s")"
    }
}
