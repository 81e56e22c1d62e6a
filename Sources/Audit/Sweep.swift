import StoryboxCatalog
import StoryboxDesign
import StoryboxResources

/// The traits in which a story is inspected, as changes to its own. What it sets itself stays, except the text size.
struct Sweep {
    private let ownSize: TextSize
    /// Each locale on each device. Every text size matters in each of these.
    private let settings: [TraitOverrides]
    private let others: [TraitOverrides]

    init(_ story: Story, locales: [String]) {
        let own = story.traits.applied()
        let real = locales.filter { $0 != own.locale && PseudoLocale(named: $0) == nil }
        let locales: [String?] = [nil] + (story.traits.locale == nil ? real : [])
        // The canvas that a file was saved with is no choice of device, unless it is a tablet's.
        let triesSmallest =
            story.isFromInterfaceBuilder
            ? !own.device.isTablet && own.device != Device.all.first : story.traits.device == nil
        let devices: [Device?] = [nil] + (triesSmallest ? [Device.all.first] : [])
        ownSize = own.textSize
        settings = devices.flatMap { device in locales.map { TraitOverrides(device: device, locale: $0) } }
        others = [
            story.traits.appearance == nil ? TraitOverrides(appearance: .dark) : nil,
            story.traits.direction == nil
                ? TraitOverrides(direction: own.direction == .leftToRight ? .rightToLeft : .leftToRight) : nil,
            ownSize == .xs || story.isFromInterfaceBuilder ? nil : TraitOverrides(textSize: .xs),
        ].compactMap { $0 }
    }

    /// The story's own traits come first. Layouts are tightest at the last size before they adapt, and at the largest.
    var probes: [TraitOverrides] {
        let sizes = [TextSize.xxxl, .ax5].filter { $0.step > ownSize.step }
        return settings + others + sizes.flatMap(settings)
    }

    /// The sizes that the probes skipped below one at which something was found.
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

    var harshness: [Int] {
        [textSize.map { $0.step + 1 } ?? 0] + [device != nil, locale != nil].map { $0 ? 1 : 0 }
    }
}
