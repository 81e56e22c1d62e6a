import StoryboxAudit
import StoryboxCatalog
import StoryboxSupport

/// The files that `--baseline` and `--write-baseline` name.
@MainActor
struct BaselineFiles {
    /// What `--baseline` holds.
    private(set) var known: Baseline?
    /// What `--write-baseline` is to replace.
    private var replaced: Baseline?
    /// The two files, as the command line spells them.
    private let source: String?
    private let destination: String?
    /// What narrows this run. Nil if it audits the whole project.
    private let selection: String?

    var areUsed: Bool { source != nil || destination != nil }
    var onlyRecords: Bool { source == nil && destination != nil }

    /// Reports an error if the one cannot be read, or the other must not be replaced.
    init(_ invocation: Invocation, catalog: Catalog, session: inout Session) throws(UsageProblem) {
        for option in [Option.baseline, .writeBaseline] where invocation.value(of: option) == "" {
            throw .missingValue(option)
        }
        source = invocation.value(of: .baseline)
        destination = invocation.value(of: .writeBaseline)
        selection = try invocation.selection(in: catalog)
        if let source {
            do { known = try Self.read(source, in: session) } catch { session.report([error]) }
        }
        if let destination {
            do { try checkReplacing(destination, in: session) } catch { session.report([error]) }
        }
    }

    /// Writes the findings, if that was asked for.
    func record(_ run: AuditRun, session: inout Session) {
        guard let destination else { return }
        let disk = DiskFiles()
        let file = disk.resolvingLinks(session.workingFolder.appending(destination))
        // The entries of a story that cannot be read would be lost, and come back as new once it is mended.
        guard !session.hasFailed || disk.kind(of: file) == nil else {
            session.report([BaselineFileProblem.incompleteRun.error(in: destination)])
            return
        }
        // Some story of a large app always fails, so that cannot be a reason to refuse.
        let unchecked = replaced?.compare(with: run.findings).unused.filter(run.mayHaveMissed)
        let baseline = Baseline(recording: run.findings, keeping: unchecked ?? [], selection: selection)
        do {
            try disk.replace(file, text: baseline.text)
            session.note("recorded \(baseline.entries.count.counting("finding")) in \(destination)")
        } catch {
            session.report(error, inFile: destination)
        }
    }

    /// Says which entries are stale, if this run looked wherever they could be.
    func report(unused: [BaselineEntry], listsEach: Bool, in session: Session) {
        let lookedEverywhere = !session.hasFailed && (selection == nil || selection == known?.selection)
        guard let source, lookedEverywhere, !unused.isEmpty else { return }
        if listsEach {
            for entry in unused {
                session.note("no longer found: \(entry.file): \(entry.name) [\(entry.rule.rawValue)]")
            }
        }
        let advice =
            listsEach
            ? "--write-baseline drops such entries" : "--all lists such entries, and --write-baseline drops them"
        session.note("\(unused.count.counting("finding")) of \(source) no longer found; \(advice)")
    }

    private static func read(_ name: String, in session: Session) throws(Diagnostic) -> Baseline {
        guard let text = try text(of: name, in: session) else { throw BaselineFileProblem.missing.error(in: name) }
        do { return try Baseline(text: text, file: name) } catch { throw .error(error, at: error.location) }
    }

    /// Nil if there is no such file.
    private static func text(of name: String, in session: Session) throws(Diagnostic) -> String? {
        let file = session.workingFolder.appending(name)
        guard session.files.kind(of: file) != nil || DiskFiles().isOccupied(file) else { return nil }
        do { return try session.files.text(of: file) } catch { throw .error(error, at: SourceLocation(file: name)) }
    }

    private mutating func checkReplacing(_ name: String, in session: Session) throws(Diagnostic) {
        guard let text = try Self.text(of: name, in: session), !text.trimmed.isEmpty else { return }
        do {
            replaced = try Baseline(text: text, file: name)
        } catch {
            switch error.cause {
            case .foreign: throw BaselineFileProblem.wouldReplaceOtherFile.error(in: name)
            case .newer: throw .error(error, at: error.location)
            // Recording it again is how a conflict from a merge is mended.
            case .damaged: break
            }
        }
        if let selection, selection != replaced?.selection {
            throw BaselineFileProblem.narrowerRun(selection, recorded: replaced?.selection).error(in: name)
        }
    }
}

extension Invocation {
    /// The part of the command line that chooses stories, in one spelling. Nil if it chooses none.
    fileprivate func selection(in catalog: Catalog) throws(UsageProblem) -> String? {
        guard has(.baseline) || has(.writeBaseline) else { return nil }
        var words: [String] = []
        if catalog.path != catalog.root, !catalog.selecting(nil).hasEveryStoryOfItsProject {
            words.append(catalog.path.relative(to: catalog.root))
        }
        if let glob = value(of: .storyGlob) { words.append("\(Option.storyGlob.flag) '\(glob)'") }
        if let origins = try origins() {
            words.append("\(Option.origin.flag) \(origins.map(\.rawValue).sorted().joined(separator: ","))")
        }
        if has(.noCode) { words.append(Option.noCode.flag) }
        return words.isEmpty ? nil : words.joined(separator: " ")
    }
}

private enum BaselineFileProblem: Problem {
    case missing, wouldReplaceOtherFile, incompleteRun
    case narrowerRun(String, recorded: String?)

    var message: String {
        switch self {
        case .missing:
            "there is no such baseline; --write-baseline records one"
        case .wouldReplaceOtherFile:
            "this is not a baseline of the audit, so it is not replaced; name another file"
        case .incompleteRun:
            "this baseline is not replaced, because some stories cannot be read; mend them, or exclude them in storybox.json"
        case .narrowerRun(let selection, let recorded):
            "this baseline is for \(recorded ?? "the whole project"), and a run with \(selection) would lose its other "
                + "entries; audit the same stories, or name another file"
        }
    }

    func error(in file: String) -> Diagnostic { .error(self, at: SourceLocation(file: file)) }
}
