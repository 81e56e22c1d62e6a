import StoryboxDesign

/// All that it takes to show a story again as somebody saw it.
package struct SavedState: Equatable, Codable, Sendable {
    package var storyID: String
    package var traits: TraitOverrides
    /// Without any that has held secure text.
    package var args: [String: String]
    /// What was done in the story. It is empty if the args say all.
    package var steps: [ReplayStep]
    package var showsVariants: Bool

    package init(
        storyID: String, traits: TraitOverrides = TraitOverrides(), args: [String: String] = [:],
        steps: [ReplayStep] = [], showsVariants: Bool = false
    ) {
        self.storyID = storyID
        self.traits = traits
        self.args = args
        self.steps = steps
        self.showsVariants = showsVariants
    }

    /// The options that set these traits and args, as words of a command line.
    var options: [String] {
        let switches = [traits.appearance?.rawValue, traits.direction?.rawValue, traits.orientation?.rawValue]
        let values: KeyValuePairs<String, String?> = [
            "size": traits.textSize?.rawValue, "device": traits.device?.name, "locale": traits.locale,
            "theme": traits.theme, "ios": traits.iOS.map(String.init),
        ]
        var words = switches.compactMap(\.self).map { "--" + $0 }
        for case (let name, let value?) in values { words += ["--" + name, value] }
        for (name, value) in args.sorted(by: <) { words += ["--arg", "\(name)=\(value)"] }
        return words
    }
}
