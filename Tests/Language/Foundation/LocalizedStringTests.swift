import StoryboxDesign
import StoryboxLibrary
import StoryboxProject
import StoryboxSupport
import Testing

/// Foundation on Linux has no string catalogs, so the compiler cannot judge these.
struct LocalizedStringTests {
    private static let files = [
        "/app/de.lproj/Localizable.strings": """
        "Hello" = "Hallo";
        "Hello %@" = "Hallo %@";
        "%lld of %@" = "%2$@: %1$lld";
        "year" = "Jahr %d";
        "greeting" = "Guten Tag, %@";
        "%lld%% done" = "%lld %% fertig";
        """,
        "/app/de.lproj/Menu.strings": #""Hello" = "Servus";"#,
        "/app/de.lproj/Localizable.stringsdict": """
        <plist><dict><key>files</key><dict>
          <key>NSStringLocalizedFormatKey</key><string>%#@count@</string>
          <key>count</key><dict>
            <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
            <key>NSStringFormatValueTypeKey</key><string>d</string>
            <key>one</key><string>eine Datei</string>
            <key>other</key><string>%d Dateien</string>
          </dict>
        </dict></dict></plist>
        """,
    ]

    /// What the expression prints for a German reader.
    private func german(_ expression: String) throws -> String {
        let project = Project(root: FilePath("/app"), in: MemoryFiles(Self.files))
        let run = FoundationRun("print(\(expression))", locale: "de") { surroundings in
            surroundings.localize = { request in
                var diagnostics: [Diagnostic] = []
                return project.localized(
                    request.key, arguments: request.arguments?.map(FormatArgument.init) ?? [],
                    table: request.table ?? "Localizable", traits: TraitOverrides(locale: "de").applied(),
                    near: project.root, diagnostics: &diagnostics)?.text
            }
        }
        #expect(run.trap == nil)
        return run.lines.joined()
    }

    @Test(arguments: [
        (#"NSLocalizedString("Hello", comment: "")"#, "Hallo"),
        (#"NSLocalizedString("Hello", tableName: "Menu", bundle: .module, comment: "")"#, "Servus"),
        (#"Bundle(for: NSObject.self).localizedString(forKey: "Hello", value: nil, table: nil)"#, "Hallo"),
        (#"String(localized: "Hello")"#, "Hallo"),
        (#"String(localized: "Hello", table: "Menu", bundle: .main, comment: "A title")"#, "Servus"),
        (#"String(localized: String.LocalizationValue("Hel" + "lo"))"#, "Hallo"),
        (
            #"String(localized: LocalizedStringResource("Hello", table: "Menu", bundle: .main))"#,
            "Servus"
        ),
    ])
    func aKeyIsLookedUpInItsTable(expression: String, expected: String) throws {
        #expect(try german(expression) == expected)
    }

    @Test(arguments: [
        (#"String(localized: "Hello \("Al")")"#, "Hallo Al"),
        (#"String(localized: "\(1200) of \("Post")")"#, "Post: 1.200"),
        (#"String(localized: "\(5)% done")"#, "5 % fertig"),
        (#"String(localized: "greeting", defaultValue: "Good day, \("Al")")"#, "Guten Tag, Al"),
        (#"String(localized: "Hello \(LocalizedStringResource("Hello"))" as LocalizedStringResource)"#, "Hallo Hallo"),
        (#"String(localized: "Hello \(0.5, format: .percent)")"#, "Hallo 50 %"),
        (#"String(format: NSLocalizedString("greeting", comment: ""), "Al")"#, "Guten Tag, Al"),
    ])
    func whatIsInterpolatedBecomesAnArgument(expression: String, expected: String) throws {
        #expect(try german(expression) == expected)
    }

    @Test(arguments: [
        (#"NSLocalizedString("missing", comment: "")"#, "missing"),
        (#"NSLocalizedString("missing", value: "Fallback", comment: "")"#, "Fallback"),
        (#"String(localized: "missing", defaultValue: "\(2) left")"#, "2 left"),
        (#"String(localized: "100%d")"#, "100%d"),
        (#"String(localized: "\(2.5, specifier: "%.1f") km")"#, "2,5 km"),
    ])
    func aMissingKeyGivesItsDefault(expression: String, expected: String) throws {
        #expect(try german(expression) == expected)
    }

    @Test func aLocalizedFormatChoosesItsPluralForm() throws {
        let format = #"NSLocalizedString("files", comment: "")"#
        #expect(try german("String.localizedStringWithFormat(\(format), 1)") == "eine Datei")
        #expect(try german("String.localizedStringWithFormat(\(format), 1200)") == "1.200 Dateien")
        #expect(try german("String(format: \(format), 1)") == "eine Datei")
    }

    @Test func onlyAFormatWithALocaleGroupsDigits() throws {
        #expect(try german(#"String(format: NSLocalizedString("year", comment: ""), 2024)"#) == "Jahr 2024")
        #expect(try german(#"String(format: "%d", locale: .current, 2024)"#) == "2.024")
    }

    @Test func anUnknownArgumentIsNamedWithinTheTranslation() throws {
        #expect(try german(#"String(localized: "Hello \(Account.owner)")"#) == "Hallo owner")
        let run = FoundationRun(#"if String(format: "%@!", Account.owner).isEmpty {}"#)
        #expect(run.guesses.map(\.name) == ["Account"])
    }
}
