/// A way to send a picture to a terminal. The numbers are libchafa's.
package enum GraphicsProtocol: Int32, CaseIterable, Sendable {
    case sixel = 1
    case kitty = 2
    case iterm2 = 3
}

/// The block character that is most like a piece of a picture. Its colours are `0xRRGGBB`.
package struct BlockCharacter: Sendable {
    package let scalar: Unicode.Scalar
    package let foreground: UInt32
    package let background: UInt32
}

extension Bitmap {
    /// The library that is missing, if a picture cannot be made and put on a terminal.
    package static var obstacleToShowing: GraphicsProblem? {
        do {
            _ = try Librsvg.shared
            _ = try Chafa.shared
            return nil
        } catch {
            return error
        }
    }

    /// The picture in a grid of block characters, row by row.
    package func blocks(columns: Int, rows: Int) throws(GraphicsProblem) -> [[BlockCharacter]] {
        let chafa = try Chafa.shared
        let canvas = draw(with: chafa, columns: columns, rows: rows) { configuration in
            let symbols = chafa.symbolMapNew()
            defer { chafa.symbolMapUnref(symbols) }
            chafa.symbolMapAddByTags(symbols, Chafa.tagsOfBlocks)
            chafa.canvasConfigSetSymbolMap(configuration, symbols)
        }
        defer { chafa.canvasUnref(canvas) }
        return (0..<Int32(clamping: rows)).map { y in
            (0..<Int32(clamping: columns)).map { x in
                var foreground: Int32 = 0
                var background: Int32 = 0
                chafa.canvasGetColorsAt(canvas, x, y, &foreground, &background)
                return BlockCharacter(
                    scalar: Unicode.Scalar(chafa.canvasGetCharAt(canvas, x, y)) ?? " ",
                    foreground: UInt32(clamping: foreground), background: UInt32(clamping: background))
            }
        }
    }

    /// What makes a terminal show the picture at its cursor, over these many cells.
    package func escapeSequence(_ kind: GraphicsProtocol, columns: Int, rows: Int) throws(GraphicsProblem) -> String {
        let chafa = try Chafa.shared
        // Each thread matches colours to a sixel palette in its own way, which leaves bands on a plain ground.
        chafa.setNThreads(kind == .sixel ? 1 : -1)
        let canvas = draw(with: chafa, columns: columns, rows: rows) { configuration in
            chafa.canvasConfigSetPixelMode(configuration, kind.rawValue)
            chafa.canvasConfigSetCellGeometry(
                configuration, Int32(clamping: size.width / columns), Int32(clamping: size.height / rows))
        }
        defer { chafa.canvasUnref(canvas) }
        let printed = chafa.canvasPrint(canvas, nil)
        defer { _ = chafa.stringFree(printed, 1) }
        // A `GString` starts with the address of its text.
        return String(cString: UnsafeRawPointer(printed).load(as: UnsafePointer<CChar>.self))
    }

    /// A canvas of libchafa's with this picture on it, which the caller must release.
    private func draw(with chafa: Chafa, columns: Int, rows: Int, configure: (Chafa.Object) -> Void) -> Chafa.Object {
        let configuration = chafa.canvasConfigNew()
        defer { chafa.canvasConfigUnref(configuration) }
        chafa.canvasConfigSetGeometry(configuration, Int32(clamping: columns), Int32(clamping: rows))
        configure(configuration)
        let canvas = chafa.canvasNew(configuration)
        let width = Int32(clamping: size.width)
        chafa.canvasDrawAllPixels(
            canvas, Chafa.pixelBGRA8Premultiplied, pixels, width, Int32(clamping: size.height), 4 * width)
        return canvas
    }
}
