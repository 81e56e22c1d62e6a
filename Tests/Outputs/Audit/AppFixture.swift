import StoryboxAudit
import StoryboxCatalog
import StoryboxStory
import StoryboxTestSupport
import Testing

/// The findings of every story of a project.
@MainActor
func report(of files: [String: String]) -> MergedFindings {
    let catalog = Catalog(files)
    #expect(!catalog.stories.isEmpty && catalog.brokenFiles.isEmpty, "\(catalog.brokenFiles)")
    var report = MergedFindings()
    for story in catalog.stories {
        let audit = Audit(story, in: catalog, locales: catalog.locales)
        #expect(audit.errors == [])
        report.add(audit.findings, of: story)
    }
    return report
}

/// A story with these views, one to a line.
func column(_ views: String...) -> String {
    "<LMColumnView>\n\(views.joined(separator: "\n"))\n</LMColumnView>"
}

/// An Xcode project with one app, whose `Info.plist` is generated.
func xcodeProject(regions: String = "en, Base", settings: String = "") -> String {
    """
    { rootObject = P; objects = {
      P = { developmentRegion = en; knownRegions = (\(regions)); targets = (T); };
      T = { name = Ferry; productType = "com.apple.product-type.application"; buildConfigurationList = L; };
      L = { buildConfigurations = (C); };
      C = { name = Debug; buildSettings = { \(settings) }; };
    }; }
    """
}
