import StoryboxSupport
import Testing

/// What the checks make of Swift that has a syntax error or that traps.
@MainActor
struct FaultyPreviewTests {
    private func run(_ line: String, in project: SketchProject) -> Run {
        Run(line.split(separator: " ").map(String.init) + ["."], in: project.root)
    }

    @Test(arguments: [
        #"#Preview { Text("a") }"#,
        #"struct A_Previews: PreviewProvider { static var previews: some View { Text("a") } }"#,
    ])
    func aPreviewThatASyntaxErrorHidesFailsTheTestAndKeepsItsSnapshot(source: String) throws {
        let project = try SketchProject(["App/A.swift": source, "Stories/Go.xml": SketchProject.markup])
        #expect(run("test --record missing", in: project).status == 0)
        try project.write(source.replacing(")", with: ""), to: "App/A.swift")

        #expect(run("test --prune", in: project).status == 1)
        #expect(run("test --prune --no-code", in: project).status == 0)
        #expect(project.snapshots == ["app/a/text", "evaluates-code", "go"])
        #expect(run("list", in: project).status == 0 && run("docs --output site", in: project).status == 0)
    }

    @Test(arguments: ["test --record missing", "audit"])
    func aTrapIsReported(line: String) throws {
        let project = try SketchProject(["App/A.swift": #"#Preview("A") { Text([String]()[0]) }"#])
        let notes = run(line, in: project).errors.filter { $0.contains("'A' failed") }
        #expect(notes.count == 1 && notes.allSatisfy { $0.hasPrefix("App/A.swift:1:") && $0.contains("out of range") })
    }

    @Test func aStepWhoseActionTrapsFails() {
        let source = """
            import Storybox
            enum AStories {
                static func story_Tap() -> some View { Button("Go") { fatalError("no") }.play(.tap(text: "Go")) }
            }
            """
        let run = Run("render --play", files: ["Stories/A.swift": source])
        #expect(run.status == 1 && run.errors.contains { $0.contains("error: 'action' failed at Stories/A.swift:3") })
    }
}
