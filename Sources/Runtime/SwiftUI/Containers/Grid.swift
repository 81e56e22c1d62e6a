import StoryboxLayout
import StoryboxSupport
import StoryboxViewKinds

/// Views in rows and columns that line up. A view that is in no `GridRow` spans all the columns.
public struct Grid<Content: View>: View {
    /// More columns than this would only cost time.
    private static var widestSpan: Int { 100 }

    private let alignment: Alignment
    private let horizontalSpacing: Double?
    private let verticalSpacing: Double?
    private let content: Content

    /// Creates a grid.
    public init(
        alignment: Alignment = .center, horizontalSpacing: Double? = nil, verticalSpacing: Double? = nil,
        @ViewBuilder content: () -> Content
    ) {
        self.alignment = alignment
        self.horizontalSpacing = horizontalSpacing?.bounded
        self.verticalSpacing = verticalSpacing?.bounded
        self.content = content()
    }

    /// The cells.
    public var body: some View {
        Primitive.node { context in
            let cells = context.inStack(along: .vertical).nodes(of: content)
            let slots = slots(for: cells.map(context.notes), in: context)
            let grid = GridView(slots, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
            return ViewNode(grid, name: "Grid", children: cells)
        }
    }

    private func slots(for cells: [ViewNotes], in context: BuildContext) -> [GridView.Slot] {
        var places: [(row: Int, columns: Range<Int>)] = []
        for (index, cell) in cells.enumerated() {
            let continuesRow =
                index > 0 && cell.gridRow != nil && cell.gridRow?.serial == cells[index - 1].gridRow?.serial
            let row = (places.last?.row ?? -1) + (continuesRow ? 0 : 1)
            let start = continuesRow ? places[index - 1].columns.upperBound : 0
            places.append((row: row, columns: start..<start + cell.columnSpan.clamped(from: 1, to: Self.widestSpan)))
        }
        let allColumns = 0..<(places.map(\.columns.upperBound).max() ?? 0)
        let columnAlignments = Dictionary(
            zip(places, cells).compactMap { place, cell in cell.columnAlignment.map { (place.columns.lowerBound, $0) } }
        ) { first, _ in first }
        return zip(places, cells).map { place, cell in
            let inherited = Alignment(
                horizontal: columnAlignments[place.columns.lowerBound] ?? alignment.horizontal,
                vertical: cell.gridRow?.alignment ?? alignment.vertical)
            return GridView.Slot(
                row: place.row, columns: cell.gridRow == nil ? allColumns : place.columns,
                gravity: context.gravity(of: cell.cellAlignment ?? inherited), unsizedAxes: cell.unsizedAxes.axes)
        }
    }
}

/// One row of a `Grid`.
public struct GridRow<Content: View>: View {
    private let alignment: VerticalAlignment?
    private let content: Content

    /// Creates a row with a cell for each view.
    public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
        self.alignment = alignment
        self.content = content()
    }

    /// The cells, for a grid to arrange.
    public var body: some View {
        Primitive { context in
            let serial = context.session.nextSerial()
            return context.inStack(along: .horizontal).nodes(of: content).map { cell in
                context.noting(on: cell) { $0.gridRow = (serial: serial, alignment: alignment) }
            }
        }
    }
}

extension View {
    /// Makes the cell span several columns.
    public func gridCellColumns(_ count: Int) -> some View { noting { notes, _ in notes.columnSpan = count } }

    /// Aligns every cell in this one's column.
    public func gridColumnAlignment(_ alignment: HorizontalAlignment) -> some View {
        noting { notes, _ in notes.columnAlignment = alignment }
    }

    /// Aligns the view with the edge, the corner or the middle of its cell that is nearest to a point.
    public func gridCellAnchor(_ anchor: UnitPoint) -> some View {
        let alignment = Alignment(
            horizontal: anchor.x < 0.25 ? .leading : anchor.x > 0.75 ? .trailing : .center,
            vertical: anchor.y < 0.25 ? .top : anchor.y > 0.75 ? .bottom : .center)
        return noting { notes, _ in notes.cellAlignment = alignment }
    }

    /// Keeps the cell from widening its column, or heightening its row.
    public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View { noting { notes, _ in notes.unsizedAxes = axes } }
}
