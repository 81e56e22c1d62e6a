import FoundationEssentials
import StoryboxProject
import StoryboxSupport
import StoryboxTestSupport
import Testing

/// Holds Storybox to what it released. `Tests/Release` has a catalog, and what the release wrote for it.
@MainActor
struct ReleaseTests {
    private let release = Folders.package.appending("Tests/Release")

    @Test func snapshotsOfFormat1StillPass() throws {
        try inFrozenCatalog { folder in
            let snapshots = release.appending("Snapshots")
            let run = Run(["test", ".", "--snapshots", snapshots.description], in: folder)
            let count = FolderScan(snapshots, in: DiskFiles()).files.count
            #expect(run.status == 0, "\(run.out + run.errors)")
            #expect(count >= 47 && (run.out + run.errors).contains { $0.hasPrefix("\(count) passed, 0 failed") })
        }
    }

    @Test func snapshotsOfFormat1MigrateWhole() throws {
        try inFrozenCatalog { folder in
            let frozen = release.appending("Snapshots")
            let names = FolderScan(frozen, in: DiskFiles()).files.map { $0.relative(to: frozen) }
            let copies = names.map { folder.appending("Tests/Snapshots/" + $0) }
            for (name, copy) in zip(names, copies) {
                try DiskFiles().replace(copy, text: DiskFiles().text(of: frozen.appending(name)))
            }
            #expect(Run(["test"], in: folder).errors.count { $0.contains("--record missing") } == 1)

            #expect(Run(["test", "--record", "missing"], in: folder).status == 0)
            for (name, copy) in zip(names, copies) {
                let headings = try [frozen.appending(name), copy].map { file in
                    Set(try DiskFiles().text(of: file).split(separator: "\n").filter { $0.hasPrefix("== ") })
                }
                #expect(try DiskFiles().text(of: copy).hasPrefix("storybox snapshot 2\n") && headings[0] == headings[1])
            }
            let run = Run(["test"], in: folder)
            #expect(run.out == ["\(names.count) passed, 0 failed"] && !run.errors.contains { $0.contains("--record") })
        }
    }

    @Test(arguments: [
        ("list.jsonl", "list"),
        ("render.jsonl", "render"),
        ("render-traits.jsonl", "render --play --dark --rtl --size xxl --locale de --theme Sunset"),
        ("tokens.jsonl", "tokens"),
        ("audit.jsonl", "audit"),
    ])
    func jsonKeepsEveryField(file: String, command: String) throws {
        let released = try DiskFiles().text(of: release.appending("JSON/\(file)")).split(separator: "\n")
        try inFrozenCatalog { folder in
            let run = Run(command.split(separator: " ").map(String.init) + [".", "--format", "json"], in: folder)
            #expect(run.status == 0 && run.out.count == released.count)
            for (index, (old, new)) in zip(released, run.out).enumerated() {
                let lost = try DataValue(json: String(old)).firstPath(missingFrom: DataValue(json: new))
                #expect(lost == nil, "line \(index + 1) of \(file)")
            }
        }
    }

    @Test func aFieldMayBeAddedButNotChanged() throws {
        let released = try DataValue(json: #"{"a": [{"b": 1}]}"#)
        #expect(released.firstPath(missingFrom: try DataValue(json: #"{"a": [{"b": 1, "c": 2}]}"#)) == nil)
        #expect(released.firstPath(missingFrom: try DataValue(json: #"{"a": [{"b": 2}]}"#)) == "/a/0/b")
        #expect(released.firstPath(missingFrom: try DataValue(json: #"{"a": [{"c": 1}]}"#)) == "/a/0/b")
        #expect(released.firstPath(missingFrom: try DataValue(json: #"{"a": []}"#)) == "/a")
    }

    /// The catalog's files end in `.frozen`, so that they are no stories of this project. A copy has their real names.
    private func inFrozenCatalog(_ body: (FilePath) throws -> Void) throws {
        let folder = FilePath(FileManager.default.temporaryDirectory.path).appending(UUID().uuidString)
        defer { try? FileManager.default.removeItem(atPath: folder.description) }
        let catalog = release.appending("Catalog")
        for file in FolderScan(catalog, in: DiskFiles()).files {
            let name = try #require(file.relative(to: catalog).removingSuffix(".frozen"))
            try DiskFiles().replace(folder.appending(name), text: DiskFiles().text(of: file))
        }
        try body(folder)
    }
}

extension DataValue {
    /// Where `newer` first lacks or changes something that this value has. It may have more fields.
    fileprivate func firstPath(missingFrom newer: DataValue?, at path: String = "") -> String? {
        if let members = object {
            return members.sorted { $0.key < $1.key }.firstResult { name, value in
                value.firstPath(missingFrom: newer?[name], at: "\(path)/\(name)")
            }
        }
        guard let items = array, let newerItems = newer?.array, items.count == newerItems.count else {
            return self == newer ? nil : path
        }
        return items.indices.firstResult { items[$0].firstPath(missingFrom: newerItems[$0], at: "\(path)/\($0)") }
    }
}
