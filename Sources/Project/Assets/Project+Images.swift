import StoryboxDesign
import StoryboxSupport

/// A file that holds an image, and how many of its pixels make a point.
private struct ScaledFile {
    let path: FilePath
    let scale: Double
}

/// What `UIImage(named:)` would load.
package enum ProjectImage: Equatable, Sendable {
    /// With its size in points, and whether its set says that it takes the tint or keeps its own colours.
    case picture(ImageFile, Size, isTemplate: Bool?)
    /// A file that cannot even be measured.
    case unreadable(ImageFile)
    /// A custom symbol, which takes its size from a font as an SF Symbol does.
    case symbol
}

extension Project {
    private static let imageExtensions = ["png", "jpg", "jpeg", "heic"]
    /// What ends a loose image's name, sharpest first.
    private static let scaleSuffixes: [(suffix: String, scale: Double)] = [("@3x", 3), ("@2x", 2), ("", 1)]

    /// Nil if there is no image of this name. It is an error if its set is broken.
    package func image(named name: String, near folder: FilePath, traits: Traits) throws(Diagnostic) -> ProjectImage? {
        if try assetIndex.contentsFile(of: "symbolset", named: name, near: folder) != nil { return .symbol }
        let contents = try assetIndex.contentsFile(of: "imageset", named: name, near: folder)
        let inCatalog =
            try contents.map { file throws(Diagnostic) in try imageSetFiles(of: file, traits: traits) } ?? []
        let intent = contents.flatMap { try? dataValue(at: $0)["properties"]?["template-rendering-intent"]?.string }
        if let found = picture(among: inCatalog, isTemplate: intent.map { $0 == "template" }) { return found }
        let loose = looseImageFiles(named: name, near: folder, traits: traits)
        return picture(among: loose, isTemplate: nil)
            ?? (inCatalog + loose).first.map { .unreadable(imageFile(at: $0.path)) }
    }

    package func imageFile(at file: FilePath) -> ImageFile {
        assets.imageFiles.value(for: file) {
            let read = { @Sendable [fileSystem] () throws(FileProblem) in try fileSystem.bytes(of: file) }
            let contents = Result(catching: read).mapError { GraphicsProblem.unreadable($0.message) }
            let header = Result { () throws(GraphicsProblem) in try ImageHeader.read(from: contents.get()) }
            let digest = ((try? contents.get()) ?? []).stableHash
            return ImageFile(path: file.relative(to: root), header: header, digest: digest, read: read)
        }
    }

    package func hasImage(named name: String) -> Bool {
        assets.imageExistence.value(for: name) {
            (try? assetIndex.contentsFile(of: "imageset", named: name, near: root)) != nil
                || !looseImageFiles(named: name, near: root, traits: Traits()).isEmpty
        }
    }

    /// The first that can be measured.
    private func picture(among candidates: [ScaledFile], isTemplate: Bool?) -> ProjectImage? {
        candidates.firstResult { candidate in
            let file = imageFile(at: candidate.path)
            guard let header = try? file.header.get() else { return nil }
            let size = Size(width: header.width / candidate.scale, height: header.height / candidate.scale)
            return .picture(file, size, isTemplate: isTemplate)
        }
    }

    /// The one that the device would choose comes first.
    private func imageSetFiles(of contents: FilePath, traits: Traits) throws(Diagnostic) -> [ScaledFile] {
        let variants = (try dataValue(at: contents)["images"]?.array ?? []).map(AssetVariant.init)
        return variants.filter { $0.suits(traits) }.ranked(for: traits).compactMap { variant in
            guard let filename = variant.entry["filename"]?.string else { return nil }
            // Only the last part of the name counts, so that it cannot lead out of the set's folder.
            return ScaledFile(path: contents.parent.appending(FilePath(filename).name), scale: variant.scale)
        }
    }

    /// The versions of an image outside any asset catalog, in the nearest folder that has one.
    private func looseImageFiles(named name: String, near folder: FilePath, traits: Traits) -> [ScaledFile] {
        let writtenExtension = FilePath(name).fileExtension
        let hasExtension = Self.imageExtensions.contains(writtenExtension)
        let stem = hasExtension ? String(name.dropLast(writtenExtension.count + 1)) : name
        let extensions = hasExtension ? [writtenExtension] : Self.imageExtensions
        var found: [ScaledFile] = []
        for device in [traits.device.isTablet ? "~ipad" : "~iphone", ""] {
            for (suffix, scale) in Self.scaleSuffixes {
                let paths = extensions.flatMap { files(named: "\(stem)\(suffix)\(device).\($0)", near: folder) }
                found += paths.map { ScaledFile(path: $0, scale: scale) }
            }
        }
        let nearestFolder = found.sorted(nearestTo: folder, by: \.path).first?.path.parent
        return found.filter { $0.path.parent == nearestFolder }
    }
}
