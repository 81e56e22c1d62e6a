import FoundationEssentials
import StoryboxPlatform
import StoryboxSupport

/// Each benchmark is one file, and one entry here.
let benchmarks: [any Benchmark] = [
    BrowserBenchmark(), LayoutBenchmark(), ScalingBenchmark(), SolverBenchmark(), SnapshotBenchmark(), ShareBenchmark(),
    ProjectBenchmark(), LongUseBenchmark(), GrowthBenchmark(), SourceBenchmark(), PixelBenchmark(),
    DiffBenchmark(),
]

keepFreedMemory()
do {
    let arguments = Array(CommandLine.arguments.dropFirst())
    switch (arguments.first, arguments.count) {
    case ("measure", 3...4):
        let peers = Peers(python: arguments[1], folder: arguments[2])
        print(Comparison.heading)
        // NAME is the start of a type's name, such as `solver`. Without it, every benchmark runs.
        let wanted = arguments.dropFirst(3).first?.lowercased() ?? ""
        for benchmark in benchmarks where "\(type(of: benchmark))".lowercased().hasPrefix(wanted) {
            try benchmark.run(beside: peers) { print($0.row) }
        }
    case ("solve", 1):
        while let line = readLine() {
            let problem = try JSONDecoder().decode(LinearSystem.self, from: Data(line.utf8))
            print(String(decoding: try JSONEncoder().encode(problem.answer), as: UTF8.self))
        }
    default:
        throw BenchmarkError("usage: StoryboxBenchmarks measure PYTHON PEERS [NAME] | solve < PROBLEMS")
    }
} catch {
    try? Descriptor.standardError.writeAll("\(error)\n")
    CurrentProcess.exit(status: 1)
}
