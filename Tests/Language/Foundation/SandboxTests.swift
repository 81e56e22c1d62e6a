import StoryboxEvaluator
import StoryboxLibrary
import Testing

struct SandboxTests {
    @Test func everyDeclarationParses() {
        #expect(LibraryModule.foundation.flatMap(\.errors) == [])
    }

    @Test func theClockAndTheTimeZoneAreFixed() {
        let run = FoundationRun(
            "print(Date(), TimeZone.current.identifier, Calendar.current.component(.hour, from: .now))")
        #expect(run.lines == ["2024-06-15 09:41:00 +0000 GMT 9"])
    }

    @Test func identifiersDifferWithinARunAndRepeatBetweenRuns() {
        let source = "print(UUID())\nprint(UUID())\nprint(arc4random())"
        let lines = FoundationRun(source).lines
        #expect(Set(lines).count == 3)
        #expect(FoundationRun(source).lines == lines)
    }

    @Test func theProcessIsAPreviewWithNoOtherEnvironment() {
        let run = FoundationRun(#"print(ProcessInfo.processInfo.environment, NSClassFromString("XCTestCase") == nil)"#)
        #expect(run.lines == [#"["XCODE_RUNNING_FOR_PREVIEWS": "1"] true"#])
    }

    @Test func defaultsStartEmptyInEachRun() {
        let source = """
            let defaults = UserDefaults.standard
            print(defaults.url(forKey: "home") == nil, defaults.integer(forKey: "count"), defaults.bool(forKey: "on"))
            defaults.register(defaults: ["name": "Al"])
            defaults.set(3, forKey: "count")
            defaults.set(true, forKey: "on")
            UserDefaults(suiteName: "group")?.set(0.5, forKey: "count")
            print(defaults.integer(forKey: "count"), defaults.bool(forKey: "on"), defaults.string(forKey: "name") ?? "")
            defaults.removeObject(forKey: "count")
            print(defaults.double(forKey: "count"), UserDefaults(suiteName: "group")!.double(forKey: "count"))
            """
        for _ in 1...2 { #expect(FoundationRun(source).lines == ["true 0 false", "3 true Al", "0.0 0.5"]) }
    }

    @Test func aBundleReadsTheProjectsResources() {
        let files = [
            "sizes.json": "[1, 2]", "About.plist": "<plist><dict><key>name</key><string>Al</string></dict></plist>",
        ]
        let source = """
            let url = Bundle.main.url(forResource: "sizes", withExtension: "json")!
            print(try JSONDecoder().decode([Int].self, from: Data(contentsOf: url)))
            let path = Bundle.module.path(forResource: "sizes.json", ofType: nil)!
            print(try String(contentsOfFile: path), FileManager.default.fileExists(atPath: path))
            let about = try Data(contentsOf: Bundle.main.bundleURL.appendingPathComponent("About.plist"))
            print(try PropertyListDecoder().decode([String: String].self, from: about))
            print(Bundle.main.url(forResource: "other", withExtension: "json") == nil)
            """
        let run = FoundationRun(source) { $0.resource = { name, _ in files[name].map { Array($0.utf8) } } }
        #expect(run.lines == ["[1, 2]", "[1, 2] true", #"["name": "Al"]"#, "true"])
    }

    @Test(arguments: [
        (#"try Data(contentsOf: URL(fileURLWithPath: "\#(#filePath)"))"#, "no files but"),
        (#"try String(contentsOfFile: "\#(#filePath)")"#, "no files but"),
        (#"try Data(contentsOf: URL(string: "https://example.invalid")!)"#, "no network"),
        (#"try FileManager.default.contentsOfDirectory(atPath: "/")"#, "no files"),
        (#"Bundle.main.object(forInfoDictionaryKey: "CFBundleVersion")"#, "no build settings"),
    ])
    func whatIsWithheldIsAnUnknownThatSaysSo(expression: String, reason: String) {
        let run = FoundationRun("let value = \(expression)\nif value.isEmpty {}")
        #expect(run.guesses.count == 1)
        #expect(run.guesses.first?.reason.contains(reason) == true)
    }

    @Test func theDiskLooksEmptyAndHasNoWorkingDirectory() {
        let run = FoundationRun(
            #"print(FileManager.default.fileExists(atPath: "\#(#filePath)"), URL(fileURLWithPath: "a"))"#)
        #expect(run.lines == ["false file:///a"])
    }

    @Test func loggingPrintsNothingAndEvaluatesNoMessage() {
        let run = FoundationRun(
            #"""
            func loud() -> Int { print("evaluated"); return 1 }
            Logger(subsystem: "app", category: "views").debug("\(loud(), privacy: .public)")
            os_log("%d", log: .default, type: .error, 1)
            NSLog("hello")
            print("done")
            """#)
        #expect(run.lines == ["done"])
        #expect(run.guesses == [])
    }

    @Test(arguments: [
        #"String(repeating: "a", count: 60).contains(/(a+)+b/)"#,
        #"String(repeating: "a", count: 60).range(of: "(a+)+b", options: .regularExpression)"#,
        "Data(count: .max)",
        "try JSONEncoder().encode(Ring())",
    ])
    func workWithoutEndIsStopped(expression: String) {
        let ring = "final class Ring: Encodable { var next: Ring?; init() { next = self } }"
        #expect(FoundationRun("\(ring)\nprint(\(expression))").trap?.isRunaway == true)
    }

    @Test(arguments: [
        #"var parts = URLComponents(); parts.scheme = "a b""#, "var parts = URLComponents(); parts.port = -1",
        #"var parts = URLComponents(); parts.percentEncodedQuery = "%""#, "print(Data([1])[1])",
        #"print(try NSRegularExpression(pattern: "a").matches(in: "a", range: NSRange(location: 5, length: 1)))"#,
    ])
    func whatWouldCrashFoundationIsATrap(source: String) {
        #expect(FoundationRun(source).trap?.isRunaway == false)
    }

    @Test(arguments: [
        "Date(timeIntervalSince1970: .nan)", "Calendar.current.date(byAdding: .year, value: .max, to: .now)",
        "Calendar.current.startOfDay(for: Date(timeIntervalSince1970: 1e300))",
        "Calendar(identifier: .hebrew).startOfDay(for: .now)",
    ])
    func aDateThatCannotBeWorkedOutIsUnknown(expression: String) {
        let run = FoundationRun("if \(expression) == Date() {}")
        #expect(run.trap == nil)
        #expect(run.guesses.count == 1)
    }
}
