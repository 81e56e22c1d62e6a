import StoryboxSolver

/// A column of 1,000 views, solved from nothing, beside kiwisolver.
struct SolverBenchmark: Benchmark {
    private struct Request: Encodable {
        let problem: Problem
        /// The peer fails unless these cost the same as its own, at every priority.
        let values: [Double]
    }

    private struct Reply: Decodable {
        let name: String
        let seconds: Double
    }

    func run(beside peers: Peers, report: (Comparison) -> Void) throws {
        let columns = [
            ("all required", column(hugging: 1000, resistance: 1000)),
            ("two soft each", column()),
            ("stretched", column(height: 60000)),
            ("squeezed", column(height: 30000)),
            ("two soft each, tie-breakers", column(breaksTies: true)),
            ("stretched, tie-breakers", column(height: 60000, breaksTies: true)),
            ("squeezed, tie-breakers", column(height: 30000, breaksTies: true)),
        ]
        for (name, problem) in columns {
            let constraints = problem.linearConstraints
            var values: [Double] = []
            let seconds = medianSeconds(runs: 9) {
                values = Solution(variableCount: problem.size, constraints: constraints).values
            }
            let peer: Reply = try peers.ask("time_solver.py", Request(problem: problem, values: values))
            report(
                Comparison(
                    work: "Solve 1,000 views: \(name)", seconds: seconds, peer: peer.name, peerSeconds: peer.seconds,
                    target: 10))
        }
    }

    /// Left alone, it is about 38,000 points tall.
    private func column(
        hugging: Double = 250, resistance: Double = 750, height total: Double? = nil, breaksTies: Bool = false
    ) -> Problem {
        var problem = Problem()
        let container = problem.addVariable()
        problem.add([container: 1], .equal, 393)
        var previous: (top: Int, height: Int)?
        for view in 0..<1000 {
            let (left, width) = (problem.addVariable(), problem.addVariable())
            let (top, height) = (problem.addVariable(), problem.addVariable())
            let intrinsic = Double(20 + view % 21)
            problem.add([left: 1], .equal, 16)
            problem.add([container: 1, left: -1, width: -1], .equal, 16)
            problem.add(previous.map { [top: 1, $0.top: -1, $0.height: -1] } ?? [top: 1], .equal, 8)
            problem.add([height: 1], .atLeast, 0)
            problem.add([height: 1], .atMost, intrinsic, at: hugging)
            problem.add([height: 1], .atLeast, intrinsic, at: resistance)
            if breaksTies {
                problem.add([height: 1], .equal, 0, at: 0.2)
                problem.add([top: 1], .equal, 0, at: 0.1)
            }
            previous = (top, height)
        }
        if let total, let previous { problem.add([previous.top: 1, previous.height: 1], .equal, total) }
        return problem
    }
}
