// Usage: StoryboxParserCheck [--measure] PATH...
// Compares our parser with the toolchain's on each file, and on the Swift files in each folder. docs/parser.md says how.
import Foundation
import StoryboxSupport
import StoryboxSyntax

/// Pairs of sources whose trees differ in one small way. If the comparison misses one, its agreement means nothing.
let nearMisses: [(String, String)] = [
    ("f(a: 1)", "f(b: 1)"), ("f(1 )", "f( 1)"), ("x = 1.5", "x = 2.5"), ("try? f()", "try! f()"),
    (#"x = "\n""#, #"x = "\t""#), ("a + b * c", "a * b + c"), ("let a: [A]", "let a: (A)"), ("f(a,b)", "f(a  )"),
    ("struct A { func f() { a } }", "struct A { func f() { b } }"), ("f(a)", "f(a"), ("f(a", "f(a)"),
]

func swiftFiles(at path: String) throws -> [SwiftFile] {
    var isFolder: ObjCBool = false
    _ = FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
    let names = isFolder.boolValue ? try FileManager.default.subpathsOfDirectory(atPath: path) : []
    let sources = names.filter { $0.hasSuffix(".swift") || $0.hasSuffix(".swiftinterface") }.sorted()
    return try (isFolder.boolValue ? sources.map { "\(path)/\($0)" } : [path]).compactMap { file in
        // A folder can be named like a file.
        guard FileManager.default.fileExists(atPath: file, isDirectory: &isFolder), isFolder.boolValue else {
            return SwiftFile(Array(try Data(contentsOf: URL(filePath: file))), path: file)
        }
        return nil
    }
}

if CommandLine.arguments.dropFirst().first == "--measure" {
    let files = try CommandLine.arguments.dropFirst(2).flatMap(swiftFiles)
    for line in SpeedMeasurement(sources: files.map(\.bytes)).report { print(line) }
    print(RecoveryMeasurement(files).report)
    exit(0)
}

for (ours, theirs) in nearMisses {
    let verdict = FileCheck(learningOperatorsOf: []).verdict(on: SwiftFile(ours, path: "Near.swift"), against: theirs)
    guard case .disagreement = verdict else {
        print("The check cannot tell '\(ours)' from '\(theirs)'.")
        exit(1)
    }
}

var verdicts: [FileCheck.Verdict] = []
for path in CommandLine.arguments.dropFirst() {
    let files = try swiftFiles(at: path)
    let check = FileCheck(learningOperatorsOf: files)
    verdicts += files.mapInParallel { check.verdict(on: $0, against: $0.text) }
}
for case .disagreement(let line) in verdicts { print(line.printable) }
let same = verdicts.count { $0 == .sameTree }
let refused = verdicts.count { $0 == .bothRefuse }
let differing = verdicts.count - same - refused
print("\(verdicts.count) files: \(same) give the same tree, both parsers refuse \(refused), and \(differing) differ.")
exit(differing == 0 && same > 0 ? 0 : 1)
