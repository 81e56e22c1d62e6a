import StoryboxDesign
import StoryboxProject
import StoryboxStory
import StoryboxSupport

/// Knows the languages, directions and appearances that a story's app has. No user meets a flaw in any other.
struct TraitTriage: Sendable {
    /// Those of the project's locales that the app has.
    let locales: [String]
    /// The others, which are not tried.
    let lackedLocales: [String]

    private let hasRightToLeft: Bool
    private let hasDarkMode: Bool
    /// Whether the story's own locale needs no table: either the app lacks it, or its text is written in the code.
    private let ownLocaleNeedsNoTable: Bool

    init(_ story: Story, in project: Project, locales offered: [String]) {
        let folder = project.root.appending(story.location.file).owningFolder
        let real = offered.filter { PseudoLocale(named: $0) == nil }
        let ownLocale = story.traits.applied().locale
        // Somebody who writes a story chooses its tables too, so all of the project's locales count for it.
        let languages = story.comesFromApp ? project.appLanguages(near: folder) : Set(real + [ownLocale])
        locales = real.filter(languages.include)
        lackedLocales = real.filter { !languages.include($0) && $0 != ownLocale }

        hasRightToLeft = locales.contains { TraitOverrides(locale: $0).applied().direction == .rightToLeft }
        hasDarkMode = project.appInfo(near: folder)?["UIUserInterfaceStyle"]?.string?.lowercased() != "light"
        let hasTextInCode = story.origin.isFoundInApp && !project.moduleLanguages(near: folder).include(ownLocale)
        ownLocaleNeedsNoTable = hasTextInCode || !languages.include(ownLocale)
    }

    /// Makes a note of each flaw that was seen in traits which the app lacks.
    func sift(_ flaws: [Flaw], seenIn overrides: TraitOverrides) -> [Flaw] {
        let lacksDirection = overrides.direction == .rightToLeft && !hasRightToLeft
        let lacksAppearance = overrides.appearance == .dark && !hasDarkMode
        let needsNoTable = overrides.locale == nil && ownLocaleNeedsNoTable
        return flaws.map { flaw in
            if lacksDirection, flaw.identity.rule == .notMirrored {
                // There is no doubt about it, so a team that is preparing for such a language can make it an error.
                var note = flaw
                note.identity.severity = .note
                return note
            }
            let isUntranslated = flaw.identity.rule == .missingString && flaw.evidence != nil
            return lacksDirection || lacksAppearance || (needsNoTable && isUntranslated) ? flaw.doubted : flaw
        }
    }
}

extension Story {
    /// Whether it is one of an app's own documents or previews, and was not written for Storybox.
    var comesFromApp: Bool { sharesViews || origin.isFoundInApp }
}

extension Set<String> {
    fileprivate func include(_ locale: String) -> Bool {
        contains(locale) || contains { LocaleTag.canRead($0, locale: locale) }
    }
}
