import FoundationEssentials
import StoryboxCatalog
import StoryboxCompiledSwift
import StoryboxDrawing
import StoryboxSupport

/// One run of the command line, and all that it touches outside itself.
@MainActor
struct Session {
    let console: any Console
    let files: any FileSystem
    let workingFolder: FilePath
    let environment: [String: String] = ProcessInfo.processInfo.environment
    /// The stories and files that are built into the executable, if it has any.
    let compiled: CompiledStories?
    /// Nil for the standard ones.
    let formats: [any StoryFormat]?
    private var isStrict = false
    private var reported: Set<Diagnostic> = []
    private var reportedUnknowns: Set<UnknownUse> = []
    /// Whether any error has been reported.
    private(set) var hasFailed: Bool = false

    init(
        console: any Console, files: any FileSystem, workingFolder: FilePath, compiled: CompiledStories? = nil,
        formats: [any StoryFormat]? = nil
    ) {
        self.formats = formats
        self.compiled = compiled
        self.console = console
        self.files = files
        self.workingFolder = workingFolder
    }

    mutating func run(_ arguments: [String]) -> ExitStatus {
        do {
            let status = try run(Invocation(arguments))
            guard let failure = console.writeFailure else { return status }
            note("error: cannot write the output: \(failure)")
            return .failure
        } catch {
            note("error: \(error.message)")
            return .wrongUsage
        }
    }

    private mutating func run(_ invocation: Invocation) throws(UsageProblem) -> ExitStatus {
        if invocation.has(.help) {
            console.output(invocation.isExplicit ? Help.page(for: invocation.command) : Help.overview)
        } else if invocation.has(.version) {
            console.output("storybox \(storyboxVersion)")
        } else {
            isStrict = invocation.has(.strict)
            return try invocation.command.run(invocation, &self)
        }
        return .success
    }

    var status: ExitStatus { hasFailed ? .failure : .success }

    /// Prints each diagnostic, once however many stories share it, and whether they take it as an error or a warning.
    mutating func report(_ diagnostics: [Diagnostic]) {
        for var diagnostic in diagnostics {
            if isStrict { diagnostic.severity = .error }
            let isNew = reported.insert(diagnostic.asWarning).inserted
            // A run never fails without having printed an error.
            let isFirstError = diagnostic.severity == .error && !hasFailed
            if isNew || isFirstError { console.remark(diagnostic.description) }
            hasFailed = hasFailed || diagnostic.severity == .error
        }
    }

    /// Prints each diagnostic once as a warning, which not even `--strict` makes a failure.
    mutating func warn(of diagnostics: [Diagnostic]) {
        for warning in diagnostics.map(\.asWarning) where reported.insert(warning).inserted {
            console.remark(warning.description)
        }
    }

    /// A damaged file is the project's fault, but a library that is not installed never fails a run.
    mutating func report(_ images: [UndrawnImage]) {
        report(images.filter(\.problem.blamesFile).map(\.warning))
        warn(of: images.map(\.warning))
    }

    /// Prints what was guessed, once however many stories share it. A guess never fails a run.
    mutating func report(unknowns: [UnknownUse]) {
        for unknown in unknowns where reportedUnknowns.insert(unknown).inserted {
            let subject = unknown.isFault ? "'\(unknown.name)' failed" : "guessed '\(unknown.name)'"
            console.remark("\(unknown.location): note: \(subject): \(unknown.reason)".printable)
        }
    }

    /// Reports an error that concerns a whole file.
    mutating func report(_ problem: FileProblem, inFile name: String) {
        report([.error(problem, at: SourceLocation(file: name))])
    }

    /// Prints a line about the run, after the program's name.
    func note(_ text: String) {
        console.remark("storybox: \(text.printable)")
    }

    /// Reports the files that a check cannot see into. Swift stories that are missing or stale count as errors here.
    /// - Parameters:
    ///   - excusingCode: Whether to only warn of the files that are read for their code alone.
    ///   - isLeftOut: Whether a file need not be readable.
    mutating func reportUnreadable(
        in catalog: Catalog, excusingCode: Bool = false, except isLeftOut: (String) -> Bool = { _ in false }
    ) {
        let checked = excusingCode && !catalog.brokenFiles.isEmpty ? catalog.evaluatingCode(false) : catalog
        let failures = Set(checked.brokenFiles)
        let included = catalog.brokenFiles.filter { !isLeftOut($0.file) }
        warn(of: included.filter { !failures.contains($0) }.map(\.diagnostic))
        report(included.filter(failures.contains).map(\.diagnostic))
        hasFailed = hasFailed || (catalog.isOutOfDate && checked.isOutOfDate)
    }
}
