import Testing

/// Format 1 as it was released. It must pass in every later release, until it is recorded again.
@MainActor
struct Format1Tests {
    private static let released = """
        storybox snapshot 1
        story "T/A"

        == default
        | Hello World
        LMRowView frame=0,0,88,20.33
          UILabel id="hi" frame=0,0,88,20.33 color=#000000ff font="System 17 regular" align=left text="Hello World"

        == dark+xs
        | Hello World
        LMRowView frame=0,0,74.67,17
          UILabel id="hi" frame=0,0,74.67,17 color=#ffffffff font="System 14 regular" align=left text="Hello World"

        """

    private let project: SnapshotProject
    private let file: String

    init() throws {
        project = try SnapshotProject(Self.story())
        try #require(project.test("--record", "missing") == 0)
        file = try #require(project.snapshots.first)
        try project.write(Self.released, to: file)
    }

    private static func story(_ attributes: String = "") -> String {
        let label = "<UILabel id='hi' text='Hello World' font='body' \(attributes)/>"
        return "<story name='A' variants='default, dark+xs'><LMRowView>\(label)</LMRowView></story>"
    }

    @Test func itPassesAndSaysOnceHowToMoveOn() throws {
        #expect(project.test("--strict") == 0)
        let lines = project.printed.split(separator: "\n")
        #expect(lines.count == 2 && lines[0].contains("format 1") && lines[0].hasSuffix("test --record missing"))
        #expect(try project.read(file) == Self.released)
    }

    @Test func whatItNeverRecordedCountsOnlyAfterTheMigration() throws {
        try project.write(stories: Self.story("accessibilityLabel='Greeting'"))
        #expect(project.test() == 0)
        #expect(project.test("--record", "missing") == 0 && project.printed == "0 passed, 0 failed, 1 recorded\n")
        #expect(try project.read(file).hasPrefix("storybox snapshot 2\n"))
        #expect(project.test() == 0 && project.printed == "1 passed, 0 failed\n")
        try project.write(stories: Self.story())
        #expect(project.test() == 1)
    }

    @Test func migratingAcceptsNoChange() throws {
        try project.write(stories: Self.story("textColor='red'"))
        #expect(project.test("--record", "missing") == 1)
        #expect(project.printed.contains(#"UILabel "hi": color #000000ff → #ff0000ff"#))
        #expect(try project.read(file) == Self.released)
        #expect(project.test("--record", "failed") == 0 && project.test() == 0)
    }

    @Test func anotherIDStillFails() throws {
        try project.write(stories: Self.story().replacing("'hi'", with: "'ho'"))
        #expect(project.test() == 1 && project.printed.contains("the id of a view has changed"))
    }
}
