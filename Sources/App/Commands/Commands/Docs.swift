import StoryboxSite
import StoryboxStory
import StoryboxSupport

@MainActor
func runDocs(_ invocation: Invocation, session: inout Session) throws(UsageProblem) -> ExitStatus {
    guard let output = invocation.value(of: .output), !output.isEmpty else { throw .missingValue(.output) }
    let catalog = try session.projectCatalog(for: invocation)
    let excusesPreviews = catalog.excusesPreviews(among: catalog.stories, as: invocation)
    session.reportUnreadable(in: catalog, excusingCode: excusesPreviews)
    let site: Site
    do {
        site = try Site(catalog)
    } catch {
        session.report([error])
        return .failure
    }
    for (story, diagnostics) in site.diagnosticsByStory {
        if excusesPreviews, story.origin.isFoundInApp {
            session.warn(of: diagnostics)
        } else {
            session.report(diagnostics)
        }
    }
    session.report(site.undrawnImages)
    let folder = session.workingFolder.appending(output)
    do {
        try SiteFolder(folder).publish(site.files)
    } catch {
        session.note("error: \(error.message)")
        return .failure
    }
    let index = folder.appending(Site.indexFile).relative(to: session.workingFolder)
    session.console.output("Wrote \(site.summary). Open \(index.printable)")
    return session.status
}
