import StoryboxDesign
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// The traits in which a story is inspected, as changes to its own. A trait that the story sets is not varied, apart
/// from the text size.
struct SweepPlan {
    /// In how many pairs of a locale and a device a flaw is followed down to the smallest text that shows it.
    private static let mostSettingsToFollow = 6

    /// Each other locale, with nothing else changed.
    let localeChanges: [TraitOverrides]
    /// What is tried once, with nothing else changed.
    private(set) var singleChanges: [TraitOverrides] = []
    /// Layouts are tightest at two text sizes: the largest, and `xxxl`, which is the last before they adapt to the
    /// accessibility sizes.
    let tightSizes: [TextSize]

    private let ownSize: TextSize
    private let devices: [Device?]

    init(_ story: Story, locales: [String]) {
        let own = story.traits.applied()
        ownSize = own.textSize
        tightSizes = [TextSize.xxxl, .ax5].filter { $0.step > own.textSize.step }

        let otherLocales = locales.filter { $0 != own.locale && PseudoLocale(named: $0) == nil }
        localeChanges = story.traits.locale == nil ? otherLocales.map { TraitOverrides(locale: $0) } : []
        devices = Self.triesSmallestDevice(story) ? [nil, Device.all.first] : [nil]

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

    /// Each locale on each device at each size. Nil stands for the story's own.
    func combinations(of locales: [String?], at sizes: [TextSize?]) -> [TraitOverrides] {
        sizes.flatMap { size in
            devices.flatMap { device in locales.map { TraitOverrides(textSize: size, device: device, locale: $0) } }
        }
    }

    /// The sizes between the tight ones.
    var skippedSizes: [TextSize] {
        TextSize.allCases.filter { $0.step > ownSize.step && !tightSizes.contains($0) }
    }

    /// Where to look, at a skipped size, for the flaws that so far only larger text has shown.
    func probes(at size: TextSize, after sightings: [Sighting]) -> [TraitOverrides] {
        let byFlaw = Dictionary(grouping: sightings, by: \.flaw.identity)
        let probes = sightings.mildest.flatMap { mildest -> [TraitOverrides] in
            guard mildest.overrides.enlargesText, let found = mildest.overrides.textSize, found.step > size.step else {
                return []
            }
            // What first shows at the largest size did not show at `xxxl`, and so is not looked for below that.
            guard !tightSizes.contains(where: { size.step < $0.step && $0.step < found.step }) else { return [] }
            let seen = (byFlaw[mildest.flaw.identity] ?? []).map(\.overrides).filter { $0.textSize == found }
            // The story's own locale comes first, so that no other is blamed for what it shows too.
            let ordered = seen.filter { $0.locale == nil } + seen.filter { $0.locale != nil }
            return ordered.withoutRepeats().prefix(Self.mostSettingsToFollow).map {
                TraitOverrides(textSize: size, device: $0.device, locale: $0.locale)
            }
        }
        return probes.withoutRepeats().sorted { $0.isMilder(than: $1) }
    }
}
