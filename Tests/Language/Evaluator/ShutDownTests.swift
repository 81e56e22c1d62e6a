import StoryboxEvaluator
import StoryboxLibrary
import StoryboxSyntax
import Testing

/// The browser makes a program at every save, so a run that keeps its program alive would soon use up the memory.
struct ShutDownTests {
    @Test(arguments: [
        "final class Node { var next: Node? }\nlet node = Node()\nnode.next = node",
        "var again: () -> Void = {}\nagain = { again() }",
        "var actions: [() -> Int] = []\nactions.append { actions.count }",
        "struct Row { var action = {} }\nfunc make() { var row = Row(); row.action = { print(row) } }\nmake()",
        // An unknown keeps its arguments unevaluated, with every variable that is in reach of them.
        "var title = \"\"\ntitle = Missing(1)",
        "var sizes = [1]\nsizes[0] = missing(\"small\")",
        "var style: Any = 1\nstyle = .bordered",
        "lazy var total = Missing(1)\nvar copy = 0\ncopy = total",
        "enum Size: Int { case small = Missing(1) }\n_ = Size.small.rawValue",
        "func measure() { typealias Length = Double; let _: Length = 1 }\nmeasure()",
    ])
    func nothingOfAProgramOutlivesItsRun(source: String) throws {
        weak var released: SwiftFile?
        do {
            let file = SwiftFile(source, path: "App/main.swift")
            let program = Program(modules: [SourceModule("App", files: [file])], libraries: LibraryModule.standard)
            let interpreter = Interpreter(program)
            defer { interpreter.shutDown() }
            try interpreter.evaluating { try interpreter.run(script: file) }
            released = file
        }
        #expect(released == nil)
    }
}
