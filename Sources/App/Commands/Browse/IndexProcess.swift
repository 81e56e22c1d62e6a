import Dispatch
import StoryboxPlatform

/// One run of the process that reads stories. It ends with this object, and the kernel ends it if the browser dies.
final class IndexProcess {
    /// A longer line is no report, but a story that prints without end.
    private static let longestLine = 1 << 22

    private let process: Subprocess
    private let output: Descriptor
    /// The start of a line whose end has not arrived.
    private var unfinishedLine: [UInt8] = []

    /// - Parameter command: The executable and its arguments.
    init(_ command: [String], job: IndexJob, environment: [String: String]) throws(SystemError) {
        let pipe = try Pipe()
        pipe.reading.stopBlocking()
        output = pipe.reading
        var environment = environment
        environment[IndexJob.variable] = job.json
        process = try Subprocess(
            detached: command, environment: environment, input: nil, output: pipe.writing, outlivesParent: false)
    }

    deinit {
        // A process of low priority can be slow even to die, and no key should wait for that.
        DispatchQueue.global().async { [process] in process.end() }
    }

    /// Some of the reports that have arrived: no more than a pipe holds. Nil once the process has ended.
    func takeReports() -> [IndexReport]? {
        guard let bytes = output.read() else { return nil }
        let pieces = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
        var reports: [IndexReport] = []
        for piece in pieces.dropLast() {
            let line = unfinishedLine + piece
            unfinishedLine = []
            if line.first == UInt8(ascii: "{"), let report = IndexReport(json: line) { reports.append(report) }
        }
        if unfinishedLine.count < Self.longestLine { unfinishedLine += pieces.last ?? [] }
        return reports
    }
}
