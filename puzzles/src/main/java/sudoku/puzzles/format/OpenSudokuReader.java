package sudoku.puzzles.format;

import javax.xml.XMLConstants;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** OpenSudoku's collections and exports, as a stream. No entity is resolved and nothing is fetched. */
final class OpenSudokuReader {
    /** The folder of the files that this program writes; it names no puzzle. */
    static final String OWN_FOLDER = "Sudoku";

    private final DocumentText document;
    private final Outlet outlet;
    private String collection = "";
    private int numberInCollection;
    private int games;

    OpenSudokuReader(DocumentText document, Outlet outlet) {
        this.document = document;
        this.outlet = outlet;
    }

    void read() throws Refusal {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
        try {
            readElements(factory.createXMLStreamReader(document));
        } catch (XMLStreamException e) {
            throw document.isOverLimit()
                    ? new Refusal("limit.stretch", Limits.STRETCH)
                    : new Refusal(document.isExhausted() ? "xml.cut" : "xml.broken", games, games + 1);
        }
    }

    private void readElements(XMLStreamReader xml) throws XMLStreamException, Refusal {
        int depth = 0;
        while (true) {
            int event = xml.next();
            if (event == XMLStreamConstants.END_ELEMENT && --depth == 0) {
                return;
            }
            if (event == XMLStreamConstants.START_ELEMENT) {
                String element = xml.getLocalName();
                if (depth == 0 && !element.equalsIgnoreCase("opensudoku")) {
                    throw new Refusal("xml.root", Symbols.excerpt(element, 30));
                }
                if (depth == 1 && element.equals("name")) {
                    collection = xml.getElementText().strip();
                } else if (++depth > Limits.DEPTH) {
                    throw new Refusal("limit.depth", Limits.DEPTH);
                } else if (element.equalsIgnoreCase("folder")) {
                    collection = attribute(xml, "name");
                    numberInCollection = 0;
                } else if (element.equalsIgnoreCase("game")) {
                    readGame(xml);
                }
            }
        }
    }

    private void readGame(XMLStreamReader xml) {
        games++;
        numberInCollection++;
        document.progress();
        String data = attribute(xml, "data", "cells_data", "original_values");
        String name = attribute(xml, "note", "user_note");
        if (name.isEmpty() && !collection.isEmpty() && !collection.equals(OWN_FOLDER)) {
            name = collection + ' ' + numberInCollection;
        }
        try {
            outlet.accept(
                    document.line(),
                    OpenSudokuCells.read(Symbols.fold(data).strip()).named(name));
        } catch (Refusal refusal) {
            outlet.refuse(document.line(), data, refusal);
        }
    }

    /** The first of these attributes that has a value. */
    private static String attribute(XMLStreamReader xml, String... names) {
        for (String name : names) {
            String value = xml.getAttributeValue(null, name);
            if (value != null && !value.isBlank()) {
                return value;
            }
        }
        return "";
    }
}
