import StoryboxAudit
import StoryboxCatalog
import StoryboxTestSupport
import Testing

@MainActor
struct SettingsTests {
    private func severities(_ markup: String, rules: String) -> [String] {
        let files = ["Stories/A.xml": markup, "storybox.json": #"{"audit": {"rules": {\#(rules)}}}"#]
        return report(of: files).entries.map { "\($0.finding.severity) \($0.finding.rule.rawValue)" }
    }

    private func settings(_ audit: String) -> AuditSettings {
        AuditSettings(of: Catalog(["Stories/A.xml": "<UIView/>", "storybox.json": "{\"audit\":\n\(audit)}"]).project)
    }

    @Test func aRuleCanBeLoweredRaisedOrTurnedOff() {
        #expect(severities("<UILabel text='A'/>", rules: #""fixed-font": "note""#) == ["note fixed-font"])
        #expect(severities("<UILabel text='A'/>", rules: #""fixed-font": "off""#) == [])
        #expect(
            severities("<UISwitch accessibilityLabel='On'/>", rules: #""target-size": "error""#) == [
                "error target-size"
            ])
    }

    @Test func anEstimateStaysANote() {
        let label = "<UILabel text='Timetable' font='Futura 17' width='30'/>"
        #expect(severities(label, rules: #""truncated": "error", "fixed-font": "off""#) == ["note truncated"])
    }

    @Test func mirroringCanBeAskedForAheadOfALanguage() {
        let label = "<UILabel text='A' font='body' width='90' textAlignment='left'/>"
        #expect(severities(label, rules: #""not-mirrored": "error""#) == ["error not-mirrored"])
    }

    @Test(arguments: [
        (
            #"{"rules": {"fixed-fonts": "off"}}"#,
            "2:12: error: 'fixed-fonts' is not a value of rule; did you mean 'fixed-font'?"
        ),
        (
            #"{"rules": {"overlap": "warning"}}"#,
            "2:12: error: 'warning' is not a value of severity; use error, note, off"
        ),
        (#"{"rules": {"overlap": []}}"#, #"2:12: error: the severity of 'overlap' must be "error", "note" or "off""#),
        (#"{"rules": []}"#, #"2:2: error: "rules" must give rules their severities, such as {"fixed-font": "note"}"#),
        (#"{"excludes": []}"#, #"2:2: error: "audit" has no key 'excludes'; did you mean 'exclude'?"#),
        ("true", #"1:2: error: "audit" must be an object with "rules" or "exclude""#),
    ])
    func aMistakeIsReportedAtItsKey(audit: String, message: String) {
        #expect(settings(audit).errors.map(\.description) == ["storybox.json:" + message])
    }

    @Test func everyMistakeIsReported() {
        let errors = settings("{\"rules\": {\"a\": \"off\",\n\"overlap\": 1},\n\"exclude\": [\".\"]}").errors
        #expect(errors.map(\.location.line) == [2, 3, 4])
    }

    @Test(arguments: [
        ("Vendor", true), ("./Vendor/", true), ("Vendor/Kit/A[1].xib", true), ("*.xib", true), ("*/Kit", true),
        ("**/Vendor", true), ("Vendor/**", true), ("Vend", false), ("Kit", false), ("*.swift", false),
    ])
    func aPathIsAFileAFolderOrAGlob(pattern: String, excludes: Bool) {
        #expect(settings(#"{"exclude": ["\#(pattern)"]}"#).excludes("Vendor/Kit/A[1].xib") == excludes)
    }
}
