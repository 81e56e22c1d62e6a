import StoryboxAudit
import StoryboxCatalog
import StoryboxTestSupport
import Testing

/// Which traits a finding may blame.
@MainActor
struct TraitTests {
    private let leftAligned = "<UILabel text='A' font='body' width='90' textAlignment='left'/>"
    private let fare = Nib.screen(Nib.label("Fare"))
    private let translation = #""a.text" = "Preis";"#
    private let otherTable = #""z" = "Z";"#

    @Test func darkModeIsNotBlamedForColoursThatStayTheSame() throws {
        // These are the system's colours in light mode only.
        let label = "<UILabel text='Hi' font='body' textColor='#007aff' backgroundColor='#ffffff'/>"
        #expect(
            try audit(.contrast, label) == ["error: “Hi” has a contrast of 4.01:1, #007aff on #ffffff, and needs 4.5:1"]
        )
    }

    @Test func largerTextIsNotBlamedForATargetThatIsAsSmallWithout() throws {
        // At the usual size, that is the height of the title, as iOS would make it.
        let button = "<UIButton style='systemButton' title='Go' titleLabel.font='body' width='200' height='20.33'/>"
        #expect(try audit(.targetSize, button) == ["note: UIButton “Go” is 200 × 20.33 pt, and a finger needs 44 × 44"])
    }

    @Test(arguments: [("de", "note"), ("he", "error")])
    func mirroringFailsOnlyWithALanguageThatNeedsIt(language: String, severity: String) throws {
        #expect(
            try audit(.notMirrored, leftAligned, strings: [language: otherTable])
                == ["\(severity): “A” stays aligned to the left (right to left)"])
    }

    @Test(arguments: [("", "error"), ("INFOPLIST_KEY_UIUserInterfaceStyle = Light;", "note")])
    func darkModeFailsOnlyInAnAppThatHasIt(settings: String, severity: String) {
        let files = [
            "Ferry.xcodeproj/project.pbxproj": xcodeProject(settings: settings),
            "Stories/A.xml": "<UILabel text='Hi' font='body' textColor='black'/>",
        ]
        #expect(
            report(of: files).lines(.contrast)
                == ["\(severity): “Hi” has a contrast of 1:1, #000000 on #000000, and needs 4.5:1 (in dark mode)"])
    }

    @Test func aLocaleIsFollowedToTheSmallestTextThatItBreaksAt() throws {
        // The first seven share one wording, which fits at every size.
        var strings = ["en": #""go" = "Go";"#, "sv": #""go" = "Continue on";"#]
        for language in ["da", "de", "es", "fi", "fr", "it", "nl"] { strings[language] = #""go" = "Ja";"# }
        let label = "<UILabel text='@go' font='body' width='160'/>"
        #expect(
            try audit(.truncated, label, strings: strings) == [
                "error: “Continue on” is truncated (from ax2, in Swedish)"
            ])
    }

    @Test func anExtensionsLanguageIsNotTheApps() throws {
        let files = [
            "App/Base.lproj/Fare.xib": fare, "App/de.lproj/Fare.strings": translation,
            "App/fr.lproj/Localizable.strings": otherTable, "Share/ja.lproj/Localizable.strings": otherTable,
        ]
        #expect(
            report(of: files).lines(.missingString)
                == ["error: the string 'a.text' of “Fare” has no translation (in French)"])
        let catalog = Catalog(files)
        let audit = Audit(try #require(catalog.stories.first), in: catalog, locales: catalog.locales)
        #expect(audit.lackedLocales == ["ja"])
    }

    @Test func aModuleIsSeenInTheAppsLanguagesToo() {
        let files = [
            "Kit/Base.lproj/Fare.xib": fare, "Kit/de.lproj/Fare.strings": translation,
            "App/de.lproj/Localizable.strings": otherTable, "App/fr.lproj/Localizable.strings": otherTable,
        ]
        #expect(report(of: files).entries(of: .missingString).map(\.finding.overrides.locale) == ["fr"])
    }

    @Test(arguments: [("en, Base, de", 0), ("en, Base, de, ar", 2)])
    func aLanguageThatXcodeDoesNotListIsNotTried(regions: String, errors: Int) {
        let files = [
            "Ferry.xcodeproj/project.pbxproj": xcodeProject(regions: regions), "App/Base.lproj/Fare.xib": fare,
            "App/de.lproj/Fare.strings": translation, "App/ar.lproj/Fare.strings": otherTable,
        ]
        #expect(report(of: files).entries.count(where: \.finding.fails) == errors)
    }
}
