import StoryboxDesign
import StoryboxStory

extension TraitOverrides {
    /// Orders by text size, and then by how much else has changed.
    func isMilder(than other: TraitOverrides) -> Bool { harshness.lexicographicallyPrecedes(other.harshness) }

    /// Whether the other has all these changes too, with text that is at least as large.
    func leads(to other: TraitOverrides) -> Bool {
        if let textSize, textSize != other.textSize {
            guard textSize != .xs, let larger = other.textSize, larger.step > textSize.step else { return false }
        }
        return [nil, other.device].contains(device) && [nil, other.locale].contains(locale)
            && [nil, other.direction].contains(direction) && [nil, other.appearance].contains(appearance)
    }

    /// Whether they make the text larger than the story's own.
    var enlargesText: Bool { textSize != nil && textSize != .xs }

    /// A key to sort by: the text size, then whether the device has changed, then whether the locale has.
    var harshness: [Int] {
        let size = textSize.map { $0.step + 1 } ?? 0
        let deviceChanges = device == nil ? 0 : 1
        let localeChanges = locale == nil ? 0 : 1
        return [size, deviceChanges, localeChanges]
    }
}
