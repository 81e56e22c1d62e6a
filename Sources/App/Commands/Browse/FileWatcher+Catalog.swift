import StoryboxCatalog
import StoryboxProject

extension FileWatcher {
    /// Nil for the built-in catalog, and if the system refuses to watch anything.
    convenience init?(of catalog: Catalog) {
        guard !catalog.isBuiltIn else { return nil }
        self.init(folders: catalog.folders)
        followLinks(among: catalog.brokenLinks)
    }

    /// For a catalog that has been read again.
    func watchFolders(of catalog: Catalog) {
        watch(catalog.folders)
        followLinks(among: catalog.brokenLinks)
    }
}
