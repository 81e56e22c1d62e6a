import StoryboxChanges
import StoryboxDrawing
import StoryboxScene

/// A variant as the story gives it in this run. It is compared with a file in that file's own format.
struct CurrentVariant {
    let name: String
    let scene: Scene

    /// Drawing costs more than all the rest, so a run that passes does none.
    var drawing: [String] { Preview(scene).canvas.lines }

    func matches(_ file: SnapshotFile) -> Bool {
        guard let stored = file[name]?.views else { return false }
        guard file.version == 1 else { return stored.matches(scene.records) }
        return [false, true].contains { dimsPlaceholders in
            let views = recordsOfFormat1(dimsPlaceholders: dimsPlaceholders)
            return stored.matches(views) && stored.map(\.[ViewRecord.idField]) == views.map(\.[ViewRecord.idField])
        }
    }

    func changes(since file: SnapshotFile) -> SceneChanges {
        let stored = file[name]?.views ?? []
        guard file.version == 1 else { return SceneChanges(from: stored, to: scene.records) }
        // A change that is tolerated would only hide those that are not.
        let readings = [false, true].map { dimsPlaceholders in
            SceneChanges(from: named(stored), to: named(recordsOfFormat1(dimsPlaceholders: dimsPlaceholders)))
        }
        let changes = readings[1].causes.count < readings[0].causes.count ? readings[1] : readings[0]
        return changes.causes.isEmpty ? SceneChanges(saying: "the id of a view has changed") : changes
    }

    private func recordsOfFormat1(dimsPlaceholders: Bool) -> [ViewRecord] {
        scene.linesOfFormat1(dimsPlaceholders: dimsPlaceholders).map(ViewRecord.init)
    }

    /// Format 1 has the ids that Xcode made up, which mean nothing to a reader. These have the views' names instead.
    private func named(_ records: [ViewRecord]) -> [ViewRecord] {
        var names: [String: String?] = [:]
        scene.root.visitViews { node, _ in
            if node.hasGeneratedID, let id = node.id { names[id.quoted] = .some(node.origins.givenName?.quoted) }
        }
        return records.map { record in
            var record = record
            if let name = record[ViewRecord.idField].flatMap({ names[$0] }) { record[ViewRecord.idField] = name }
            return record
        }
    }
}

extension [CurrentVariant] {
    /// The first has a drawing.
    var snapshots: [VariantSnapshot] {
        enumerated().map { index, variant in
            VariantSnapshot(
                name: variant.name, drawing: index == 0 ? variant.drawing : [], views: variant.scene.records)
        }
    }
}
