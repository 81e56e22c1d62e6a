import StoryboxDesign
import StoryboxSupport

extension Scene {
    /// A scene from another process, with the images and the fonts that stayed behind there.
    /// - Parameter open: Gives the file at a path from the project's root.
    package func reattaching(typefaces: some TypefaceSource, images open: (String) -> ImageFile) -> Scene {
        var scene = self
        scene.root.reattach(typefaces: typefaces, images: open)
        return scene
    }
}

extension SceneNode {
    fileprivate mutating func reattach(typefaces: some TypefaceSource, images open: (String) -> ImageFile) {
        switch content {
        case .picture(var picture):
            if let path = picture.image?.path { picture.image?.file = open(path) }
            content = .picture(picture)
        case .text(var text):
            text.setting.font.reattachTypeface(from: typefaces)
            for index in text.setting.runs.indices { text.setting.runs[index].font.reattachTypeface(from: typefaces) }
            content = .text(text)
        default:
            break
        }
        for case (let index, .mask(var mask)) in effects.enumerated() {
            mask.reattach(typefaces: typefaces, images: open)
            effects[index] = .mask(mask)
        }
        for index in children.indices { children[index].reattach(typefaces: typefaces, images: open) }
    }
}
