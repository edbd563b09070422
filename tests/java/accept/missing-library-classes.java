import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileWriter;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Scanner;
import javax.swing.JFrame;
import javax.swing.JPanel;

class Main extends JPanel implements java.awt.event.ActionListener {
    @Override
    protected void paintComponent(java.awt.Graphics graphics) {
        super.paintComponent(graphics);
        setSize(getWidth(), HEIGHT);
    }

    @Override
    public void actionPerformed(java.awt.event.ActionEvent event) {}

    void show(JFrame frame) {}

    void show(File file) {}

    int left(JFrame one, JFrame other) {
        int least = Math.min(one.getX(), other.getX());
        return Math.abs(least);
    }

    void save(File file) {
        try (java.io.PrintWriter output = new java.io.PrintWriter(file)) {
            output.println();
        } catch (FileNotFoundException problem) {
            return;
        }
    }

    void files(java.sql.Connection connection) {
        try (Scanner input = new Scanner(new File("in.txt"))) {
            input.next();
        } catch (FileNotFoundException problem) {
            return;
        }
        try (FileWriter output = new FileWriter("out.txt")) {
            connection.close();
        } catch (SQLException problem) {
            return;
        } catch (IOException problem) {
            return;
        }
    }
}
