import StoryboxDesign
import StoryboxScene
import StoryboxStage
import StoryboxTestSupport
import StoryboxUI
import Testing

private struct Chore: Identifiable {
    let id: String
    var isDone = false
}

private struct Chores: View {
    @State private var chores = [Chore(id: "Sweep"), Chore(id: "Mop")]

    var body: some View {
        List {
            EditButton()
            ForEach($chores) { $chore in Toggle(chore.id, isOn: $chore.isDone) }
                .onDelete { chores.remove(atOffsets: $0) }
            Text("\(chores.filter(\.isDone).count) done")
        }
    }
}

/// The distances are those of pictures that SwiftUI made on iOS 18.
@MainActor
struct ListTests {
    @Test func groupedRowsAre44PointsHighAndStart35PointsDown() throws {
        let list = try Twins(isScreen: true) {
            List {
                Box("a", 10, 10)
                Box("tall", 10, 50)
                Section { Box("b", 10, 10) }
            }
        }
        #expect(["a", "tall", "b"].map(list.frame) == ["40 111 10 10", "40 149 10 50", "40 262 10 10"])
    }

    @Test func aHeaderIsInCapitalsUnlessItSaysOtherwise() throws {
        let form = try Twins(isScreen: true) {
            Form {
                Section(header: Text("Loud"), footer: Text("Note")) { Text("a") }
                Section("Quiet") { Text("b") }.textCase(nil)
            }
        }
        #expect(form.texts == ["LOUD", "a", "Note", "Quiet", "b"])
        #expect(form["LOUD"]?.frame.y == 76 && form["Note"]?.text?.setting.font.size == 13)
    }

    @Test func aPlainListStartsAtItsTopAndRowsChooseTheirInsets() throws {
        let list = try Twins(isScreen: true) {
            List {
                Box("a", 10, 10)
                Box("b", 10, 10).listRowInsets(EdgeInsets()).listRowBackground(Color.black)
            }
            .listStyle(.plain).environment(\.defaultMinListRowHeight, 10)
        }
        #expect(["a", "b"].map(list.frame) == ["20 70 10 10", "0 91 10 10"])
        #expect(list.views.filter { $0.kind == "Row" }.map(\.background?.hex) == ["#ffffffff", "#000000ff"])
    }

    @Test func aSeparatorStartsUnderTheTextAndCanBeHidden() throws {
        let list = try Twins(isScreen: true) {
            List {
                HStack(spacing: 5) {
                    Box("icon", 30, 10)
                    Text("a")
                }
                Text("b").listRowSeparator(.hidden, edges: .bottom)
                Text("c")
            }
        }
        let separators = list.views.filter { $0.kind == "Row" }.map { $0.children.first(where: \.isPart)?.frame.x }
        #expect(separators == [75, nil, nil])
    }

    @Test func theIconOfALabelHasASquareButAddsNoHeight() throws {
        let list = try Twins(isScreen: true) {
            List { Label(title: { Text("a") }, icon: { Color.red.accessibilityIdentifier("icon") }) }
        }
        #expect(list.frame("icon") == "40 102 28 28" && list["a"]?.frame.x == 80)
    }

    @Test func rowsAreBoundToTheirElementsAndCanBeDeleted() throws {
        let list = try Twins(isScreen: true) { Chores() }
        try list.use("Mop")
        try list.use("Edit")
        try list.use("Delete")
        #expect(list.texts == ["Done", "Mop", "1 done"])
    }

    @Test func aDisclosureGroupOpens() throws {
        let list = try Twins(isScreen: true) { List { DisclosureGroup("More") { Text("Inside").badge(3) } } }
        #expect(list.texts == ["More"])
        try list.use("More")
        #expect(list.texts == ["More", "Inside", "3"])
    }
}
