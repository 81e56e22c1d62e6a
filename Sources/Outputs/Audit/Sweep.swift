import StoryboxDesign
import StoryboxProject
import StoryboxStory

/// The traits in which a story is inspected, as changes to its own. A trait that the story sets is not varied, apart
/// from the text size.
struct Sweep {
    private let ownSize: TextSize
    /// Each locale on each device. Each of these is tried at several text sizes.
    private let settings: [TraitOverrides]
    /// What is tried once, with nothing else changed.
    private var singleChanges: [TraitOverrides] = []

    init(_ story: Story, locales: [String]) {
        let own = story.traits.applied()
        ownSize = own.textSize

        let otherLocales = locales.filter { $0 != own.locale && PseudoLocale(named: $0) == nil }
        let sweptLocales: [String?] = story.traits.locale == nil ? [nil] + otherLocales : [nil]
        let smallest = Device.all.first
        let devices: [Device?] = Self.triesSmallestDevice(story) ? [nil, smallest] : [nil]
        settings = devices.flatMap { device in sweptLocales.map { TraitOverrides(device: device, locale: $0) } }

        if story.traits.appearance == nil { singleChanges.append(TraitOverrides(appearance: .dark)) }
        if story.traits.direction == nil {
            singleChanges.append(TraitOverrides(direction: own.direction == .leftToRight ? .rightToLeft : .leftToRight))
        }
        // Smaller text breaks little, and in half a screen what it seems to break is nearly always the code's to size.
        if ownSize != .xs, !story.isCompletedByCode { singleChanges.append(TraitOverrides(textSize: .xs)) }
    }

    private static func triesSmallestDevice(_ story: Story) -> Bool {
        guard let device = story.traits.device else { return true }
        // A canvas is no choice of device, unless it is a tablet's.
        return story.isDrawnOnCanvas && !device.isTablet && device != Device.all.first
    }

    /// The first round, which starts with the story's own traits. Layouts are tightest at two text sizes: the largest,
    /// and `xxxl`, which is the last before they adapt to the accessibility sizes.
    var probes: [TraitOverrides] {
        let sizes = [TextSize.xxxl, .ax5].filter { $0.step > ownSize.step }
        return settings + singleChanges + sizes.flatMap(settings)
    }

    /// The second round: the sizes that the first skipped, below the largest at which it found something.
    func probes(below traits: [TraitOverrides]) -> [TraitOverrides] {
        let largest = traits.compactMap(\.textSize?.step).max() ?? 0
        return TextSize.allCases.filter { $0.step > ownSize.step && $0.step < largest && $0 != .xxxl }.flatMap(settings)
    }

    private func settings(at size: TextSize) -> [TraitOverrides] {
        settings.map { TraitOverrides(textSize: size, device: $0.device, locale: $0.locale) }
    }
}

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
